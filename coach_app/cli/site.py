"""`ludo-coach site`."""

from pathlib import Path
from typing import Annotated

import typer

from coach_app.cli.terminal import progress, say


def site(folder: Annotated[Path, typer.Argument(help="Where to write it.")]) -> None:
    """Write the app as plain files for any static host."""
    from coach_app.site.build.writing import build

    with progress("Building the site"):
        build(folder)
    say(f'Built. To try it, run: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
