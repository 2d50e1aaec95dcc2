"""A saved game as a record that can leave the app, with all that its review depends on.

The help and the token numbers go in two headers, which a reader that does not know them keeps.
docs/rules.md has their spelling.
"""

import re
from collections.abc import Generator, Iterator
from copy import copy
from pathlib import Path

from coach_app.model.help import ARROW, NUDGE, Coaching, Help
from coach_app.model.numbering import renumbering, write_numbering
from coach_app.model.saved_game import SavedGame
from coach_app.model.seats import seats_of, with_everyone_named, written_name
from ludo_core.game.board import Colour
from ludo_core.game.errors import LudoError, RecordError
from ludo_core.game.game import Game
from ludo_core.game.gradual import completed
from ludo_core.game.lineup import number_on
from ludo_core.game.notation import write_step
from ludo_core.game.record import MAX_BYTES, MAX_THROWS
from ludo_core.game.record_lines import COACH_HELP, TOKEN_NUMBERS
from ludo_core.game.text import bare, is_unicode, quoted
from ludo_core.words import say

_INCOMPLETE, _STAND_IN, _START = "incomplete", "stand-in", "start"
_HINTS = {"nudge": NUDGE, "arrow": ARROW}
_FLAGS = {"hinted-first": "hinted_first", "warned": "stopped", "taken-back": "taken_back"}
_PICKED = "picked="
_MOST_ENTRIES, _LONGEST_ENTRY = MAX_THROWS + 2, 100
_THROW = re.compile("[1-9][0-9]{0,5}")


def record_of(saved: SavedGame, learner: Colour | None = None) -> str:
    game = copy(saved.game)
    added = {
        "learner": learner or "",
        COACH_HELP: "; ".join(_help_entries(saved)),
        TOKEN_NUMBERS: "; ".join(_number_entries(game)),
    }
    headers = game.headers if saved.imported else with_everyone_named(game)
    game.headers = headers | {key: value for key, value in added.items() if value}
    return game.to_record()


def importing(source: str | bytes) -> Generator[float, None, SavedGame]:
    """Read a record in short steps. Help or token numbers that do not fit its throws are refused.

    What is said of throws past its end is left out, since a record may have been cut short.
    """
    game = yield from Game.reading(source)
    coaching = yield from _coaching(game)
    yield from _numbering(game)
    game.headers = {k: v for k, v in game.headers.items() if k not in (COACH_HELP, TOKEN_NUMBERS)}
    return SavedGame(game, seats_of(game), imported=True, coaching=coaching)


def read_file(path: Path) -> tuple[SavedGame, bool]:
    """The game in a record's file, and whether its names are a guess."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    saved = completed(importing(data))
    return saved, are_names_a_guess(data, saved.game)


def are_names_a_guess(source: str | bytes, game: Game) -> bool:
    """Whether the file does not say what some letter of a name is. Any file is sure of ASCII."""
    names = "".join(written_name(game, colour) or "" for colour in game.start.colours)
    if isinstance(source, str) or names.isascii():
        return False
    return "\ufffd" in names or not is_unicode(source)


def _help_entries(saved: SavedGame) -> Iterator[str]:
    if not saved.coaching.is_complete:
        yield _INCOMPLETE
    helped, stood_in = saved.help, set(saved.coaching.stood_in)
    for index in range(len(saved.game.throws)):
        said = _help_words(helped[index]) if index in helped else []
        if said := said + [_STAND_IN] * (index in stood_in):
            yield " ".join([str(index + 1), *said])


def _help_words(given: Help) -> list[str]:
    said = [word for word, step in _HINTS.items() if given.hint == step]
    if given.first_choice is not None:
        said.append(_PICKED + write_step(given.first_choice))
    return said + [word for word, flag in _FLAGS.items() if getattr(given, flag)]


def _number_entries(game: Game) -> Iterator[str]:
    """Only what differs from the usual: numbers that count up, and the lowest of a stack moving."""
    if numbering := write_numbering(game.lineups[0]):
        yield f"{_START}={numbering}"
    for count, (throw, lineup) in enumerate(zip(game.throws, game.lineups, strict=False), start=1):
        usual = throw.move and number_on(lineup, throw.colour, throw.move.origin)
        if usual and throw.number not in (None, usual):
            yield f"{count}={throw.number}"


def _entries(game: Game, header: str) -> list[str]:
    entries = game.headers.get(header, "").split(";")
    if len(entries) > _MOST_ENTRIES:
        raise RecordError(
            say(
                "The lines that begin '{header}:' list more throws than a record holds.",
                header=header,
            )
        )
    for entry in entries:
        if len(entry) > _LONGEST_ENTRY:
            raise _misfit(header, entry)
    said = (bare(entry) for entry in entries)
    return [re.sub(r"\s*=\s*", "=", entry) for entry in said if entry]


def _misfit(header: str, entry: str) -> RecordError:
    return RecordError(
        say(
            "{entry} in the line that begins '{header}:' does not fit this game. "
            "Correct it, or delete that line.",
            entry=quoted(entry),
            header=header,
        )
    )


def _numbering(game: Game) -> Iterator[float]:
    numbering, numbers = "", {}
    every = [list("1234"[: game.rules.tokens])] * len(game.start.colours)
    for entry in _entries(game, TOKEN_NUMBERS):
        place, _, value = entry.partition("=")
        if place == _START and [sorted(order) for order in value.split(".")] == every:
            numbering = value
        elif _THROW.fullmatch(place) and value in ("1", "2", "3", "4"):
            numbers[int(place)] = int(value)
        else:
            raise _misfit(TOKEN_NUMBERS, entry)
    try:
        yield from renumbering(game, numbering, numbers)
    except LudoError:
        count = len(game.throws) + 1
        raise _misfit(TOKEN_NUMBERS, f"{count}={numbers[count]}") from None


def _coaching(game: Game) -> Generator[float, None, Coaching]:
    coaching, said = Coaching(), dict[int, list[str]]()
    for entry in _entries(game, COACH_HELP):
        place, *words = entry.split() or [""]
        if entry == _INCOMPLETE:
            coaching.is_complete = False
        elif not (_THROW.fullmatch(place) and words):
            raise _misfit(COACH_HELP, entry)
        elif int(place) <= len(game.throws):
            said.setdefault(int(place) - 1, []).extend(words)
    for index, words in sorted(said.items()):
        if _STAND_IN in words:
            coaching.stood_in.append(index)
        if helps := [word for word in words if word != _STAND_IN]:
            coaching.given.append(_help(game, index, helps))
        yield index / len(game.throws)
    return coaching


def _help(game: Game, index: int, words: list[str]) -> Help:
    position, die = game.positions[index], game.throws[index].die
    origins = {
        _PICKED + write_step(move.origin).lower(): move.origin for move in position.legal_moves(die)
    }
    fields: dict[str, object] = {"index": index, "position": str(position), "die": die}
    for word in words:
        if word in _HINTS:
            fields["hint"] = _HINTS[word]
        elif word in _FLAGS:
            fields[_FLAGS[word]] = True
        elif word in origins:
            fields["first_choice"] = origins[word]
        else:
            raise _misfit(COACH_HELP, f"{index + 1} {word}")
    return Help.model_validate(fields)
