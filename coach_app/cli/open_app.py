"""`ludo-coach` with no subcommand."""

from importlib import metadata
from typing import Annotated

import typer

from coach_app.cli.terminal import say


def _show_version(asked: bool) -> None:
    if asked:
        try:
            say(f"ludo-coach {metadata.version('ludo-coach')}")
        except metadata.PackageNotFoundError:
            say("ludo-coach, run from its source without being installed")
        raise typer.Exit


def open_app(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(metavar="N", min=1, max=65535, help="The port to listen on.")
    ] = 8501,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="0.0.0.0 lets phones in from the start. Any but loopback implies --shared.",
        ),
    ] = "127.0.0.1",
    shared: Annotated[
        bool, typer.Option("--shared", help="Give each browser a learner of its own.")
    ] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address without opening it.")
    ] = False,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Learn Ludo, then play the computer with a coach. With no command, this opens the app."""
    if context.invoked_subcommand is None:
        from coach_app.server.launch import serve

        serve(host=host, port=port, shared=shared, open_browser=not no_browser)
