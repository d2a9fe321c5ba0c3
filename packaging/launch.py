"""The `tablekeep` command as a script, which is what run.py and the bundle start."""

import sys

from tablekeep_gui.cli import main

sys.exit(main())
