"""Forms, as dialogs and as popovers."""
