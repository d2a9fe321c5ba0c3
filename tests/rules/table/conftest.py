import pytest

from support.engine import Story


@pytest.fixture
def play(tmp_path):
    """Plays a script among the samples; see `Story.among_samples` for the keywords."""
    return lambda script, **files: Story.among_samples(tmp_path, **files).tell(script)
