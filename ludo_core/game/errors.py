"""What can go wrong with rules, positions, moves and records."""


class LudoError(ValueError):
    """The base of every error caused by bad input. Its message is written for a player."""


class NotationError(LudoError):
    """Text or a value that cannot be read."""


class ImpossiblePositionError(LudoError):
    """A position that reads well but cannot arise under its rules."""


class IllegalMoveError(LudoError):
    """A throw or a move that the rules do not allow here."""


class RecordError(LudoError):
    """A game record that cannot be read. `line` counts from 1, where one line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        self.line = line
