"""The entry point: it lists the commands, and turns every expected failure into one line."""

import io
import os
import sys
from collections.abc import Sequence

import typer

from coach_app.cli.analyse import analyse
from coach_app.cli.backups import export, import_
from coach_app.cli.bench import bench
from coach_app.cli.evidence import evidence
from coach_app.cli.lessons import lessons
from coach_app.cli.match import match
from coach_app.cli.open_app import open_app
from coach_app.cli.options import with_whole_rules
from coach_app.cli.puzzles import puzzles
from coach_app.cli.review import review
from coach_app.cli.site import site
from coach_app.cli.solve import solve
from coach_app.cli.terminal import complain, console
from coach_app.cli.train import train
from ludo_core.game.errors import LudoError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.callback(invoke_without_command=True)(open_app)
_FOR_EVERYONE = analyse, match, review, solve, lessons, export, import_, site
for _command in (*_FOR_EVERYONE, train, puzzles, evidence, bench):
    app.command(_command.__name__.rstrip("_"))(_command)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can show every name
    usual_hook, sys.unraisablehook = sys.unraisablehook, _honour_lost_interrupt
    words = with_whole_rules(sys.argv[1:] if arguments is None else arguments)
    try:
        code = typer.main.get_command(app)(words, "ludo-coach", standalone_mode=False)
    except KeyboardInterrupt:
        return INTERRUPTED
    except typer.TyperException as error:
        complain(f"{error.format_message().rstrip('.')}. Add --help to see how it is used.")
        return MISUSED
    except LudoError as error:
        complain(str(error))
        return FAILED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}.")
        return FAILED
    finally:
        sys.unraisablehook = usual_hook
    return int(code or 0)


def _honour_lost_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Ctrl-C can land in a callback of the compiler, which would print it and carry on."""
    if lost.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(lost)
        return
    console(stderr=True).show_cursor()
    os._exit(INTERRUPTED)
