import sys

from tablekeep_gui.cli import main

sys.exit(main())
