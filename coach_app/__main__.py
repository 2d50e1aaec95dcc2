"""`python -m coach_app` is the `ludo-coach` command."""

import sys

from coach_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
