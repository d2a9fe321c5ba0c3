"""Taking a picture into a campaign, so that it still shows when the folder has moved."""

from pathlib import Path

from tablekeep_rules.files.storage import disk


def adopt_picture(home: Path, path: Path, most: int) -> str:
    """Its path from `home`. One from outside is copied into the notebook, once and over nothing."""
    home, path = disk.real_path(home), disk.real_path(path)
    if not path.is_relative_to(home):
        content, folder = disk.read_file(path, most), disk.inside(home, "notebook")
        stem = disk.safe_name(path.stem) or "picture"
        there = (one for one in folder.glob("*") if one.name.startswith(stem) and one.is_file())
        alike = (
            one for one in there if not one.is_symlink() and one.stat().st_size == len(content)
        )
        if copy := next((one for one in alike if disk.read_file(one, most) == content), None):
            path = copy
        else:
            path = disk.unused(folder / (stem + path.suffix))
            disk.write_with_folder(path, content)
    return path.relative_to(home).as_posix()
