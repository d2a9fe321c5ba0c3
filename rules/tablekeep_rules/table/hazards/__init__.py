"""What wears a creature down as time passes: Ailments, exertion and lack of air."""
