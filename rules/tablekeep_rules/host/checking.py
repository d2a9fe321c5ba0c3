"""Every problem in any of Tablekeep's YAML files."""

from pathlib import Path

from tablekeep_rules.errors import TablekeepError
from tablekeep_rules.files.campaign.campaigns import campaign_problems
from tablekeep_rules.files.problems import FileError, Problem
from tablekeep_rules.files.rulesets import is_ruleset, read_ruleset
from tablekeep_rules.files.schema.documents import load_text, start_reading
from tablekeep_rules.files.sheets import open_sheet

YAML_SUFFIXES = (".yaml", ".yml")


def problems_in(path: Path) -> list[Problem]:
    """A folder stands for every YAML file under it."""
    if not path.is_dir():
        return _problems_in_file(path)
    files = (
        p for p in sorted(path.rglob("*")) if p.suffix.lower() in YAML_SUFFIXES and p.is_file()
    )
    return [problem for file in files for problem in _problems_in_file(file)]


def _problems_in_file(path: Path) -> list[Problem]:
    try:
        if (problems := campaign_problems(path)) is not None:
            return problems
        root, _ = start_reading(load_text(path), str(path), "a sheet")
        if is_ruleset(root):
            return list(read_ruleset(f"./{path.name}", path.parent).warnings)
        return list(open_sheet(path).warnings)
    except FileError as error:
        return list(error.problems)
    except TablekeepError as error:
        return [Problem(str(path), 1, 1, str(error))]
