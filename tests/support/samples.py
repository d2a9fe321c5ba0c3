import shutil
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "samples"


def copy_sample(name, folder):
    """A copy that a test may change."""
    return Path(shutil.copy(SAMPLES / f"{name}.yaml", folder))
