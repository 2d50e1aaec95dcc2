"""The `ludo-coach` command, which is also `python -m coach_app`."""

import sys

from coach_app.server.interrupts import exit_on_interrupt


def main() -> int:
    with exit_on_interrupt():
        from coach_app.cli import main as commands
    return commands.main()


if __name__ == "__main__":
    sys.exit(main())
