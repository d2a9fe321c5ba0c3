#!/usr/bin/env python3
"""Sets Tablekeep up in a private environment, then opens it or runs its tests.

    python3 packaging/run.py [ARGUMENTS...]         arguments go to tablekeep
    python3 packaging/run.py test [ARGUMENTS...]    arguments go to pytest
    python3 packaging/run.py bundle                 builds the bundle in dist/

Only the first run of each needs the network.
"""

import os
import shutil
import subprocess
import sys
import zlib

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
STAMP = os.path.join(VENV, "installed.txt")

# What Qt needs from a Linux system: each library, with the Debian or Ubuntu package that has it.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_packages(libraries):
    import ctypes

    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def offer(packages, why):
    """Names the system packages that are missing, and installs them if the user agrees."""
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    install = [*sudo, "apt-get", "install", "-y", *packages]
    print(f"{why} On Debian or Ubuntu:\n    {' '.join(install)}", file=sys.stderr)
    if not (shutil.which("apt-get") and shutil.which(install[0]) and sys.stdin.isatty()):
        return False
    if input("Install them now? [Y/n] ").strip().lower() not in ("", "y", "yes"):
        return False
    subprocess.call([*sudo, "apt-get", "update"])
    return subprocess.call(install) == 0


def has_libraries(libraries):
    missing = missing_packages(libraries) if sys.platform == "linux" else []
    return not missing or offer(missing, "Qt needs system libraries that this machine lacks.")


def make_environment():
    create = [sys.executable, "-m", "venv", "--clear", VENV]
    if subprocess.call(create) == 0:
        return
    wanted = sys.platform == "linux" and offer(["python3-venv"], "Python lacks its venv module.")
    if not wanted or subprocess.call(create) != 0:
        sys.exit(f"Could not make the environment in {VENV}.")


def set_up(extra, libraries):
    """Does whatever the stamp does not list. A new pyproject.toml or a moved folder voids it."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as project:
        version = f"{zlib.crc32(project.read() + os.fsencode(ROOT)):08x}"
    done = []
    if os.path.exists(PYTHON) and os.path.exists(STAMP):
        with open(STAMP, encoding="ascii") as stamp:
            done = stamp.read().split()
    if not done:
        print("Setting Tablekeep up. This happens once, and needs the network.", file=sys.stderr)
        make_environment()
    before = done
    done = list(done) if version in done else [version]
    # Commands such as `show` need no Qt, so missing libraries are no reason to stop.
    if not set(libraries) <= set(done) and has_libraries(libraries):
        done += libraries
    if extra not in done:
        target = "." if extra == "app" else f".[{extra}]"
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr) != 0:
            sys.exit("Installing failed. Check the network, then run this again.")
        # pip compiles what it installs, but not a checkout that it only points to.
        subprocess.call([PYTHON, "-m", "compileall", "-qq", "gui", "rules"], cwd=ROOT)
        done += ["app", extra]
    if done != before:
        with open(STAMP, "w", encoding="ascii") as stamp:
            stamp.write("\n".join(dict.fromkeys(done)))


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python is what this is for
        sys.exit("Tablekeep needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("test", LIBRARIES)
        os.chdir(ROOT)
        command = ["-m", "pytest", *arguments[1:]]
    elif arguments[:1] == ["bundle"]:
        set_up("bundle", {**LIBRARIES, **WINDOW_LIBRARIES})
        command = [os.path.join(ROOT, "packaging", "bundle.py"), *arguments[1:]]
    else:
        has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        set_up("app", {**LIBRARIES, **WINDOW_LIBRARIES} if has_display else LIBRARIES)
        command = [os.path.join(ROOT, "packaging", "launch.py"), *arguments]
    if os.name == "nt":  # Windows has no true exec: the shell would get its prompt back at once
        sys.exit(subprocess.call([PYTHON, *command]))
    os.execv(PYTHON, [PYTHON, *command])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
