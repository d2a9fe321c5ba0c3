"""JSON Schemas of the canonical spelling, for editors. Run this module to write them anew."""

import json
import sys
from pathlib import Path
from typing import Any

from tablekeep_rules.files.campaign.campaigns import CAMPAIGN
from tablekeep_rules.files.campaign.encounters import ENCOUNTER
from tablekeep_rules.files.schema.ruleset_shape import RULESET
from tablekeep_rules.files.schema.sheet_shape import SHEET

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_SHAPES = {"sheet": SHEET, "ruleset": RULESET, "campaign": CAMPAIGN, "encounter": ENCOUNTER}


def schema_texts() -> dict[str, str]:
    """By file name."""
    texts = {}
    for name, shape in _SHAPES.items():
        definitions: dict[str, Any] = {}
        shape.schema(definitions)
        top = definitions.pop(shape.kind.__name__)
        if shape is RULESET:
            # Whatever a ruleset leaves out comes from the one that it extends.
            top["properties"]["extends"] = {"type": "string"}
            for record in (top, *definitions.values()):
                record.pop("required", None)
        schema = {"$schema": _DIALECT, "title": f"Tablekeep {name}", **top, "$defs": definitions}
        texts[f"{name}.schema.json"] = json.dumps(schema, indent=1) + "\n"
    return texts


if __name__ == "__main__":
    for file, text in schema_texts().items():
        (Path(sys.argv[1]) / file).write_text(text, encoding="utf-8")
