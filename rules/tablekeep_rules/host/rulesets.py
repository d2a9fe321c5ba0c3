"""Finding a ruleset: a bundled one by its name, or a table's own by its path."""

from tablekeep_rules.files.rulesets import BUNDLED, bundled_ruleset, load_ruleset, ruleset_reference

__all__ = ["BUNDLED", "bundled_ruleset", "load_ruleset", "ruleset_reference"]
