"""The game's own notation as pydantic fields, for lesson files and the course's data."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from ludo_core.game.board import YARD
from ludo_core.game.notation import read_step, write_step
from ludo_core.game.position import Position
from ludo_core.game.rules import Rules
from ludo_core.game.text import plain


def _step(given: object) -> int:
    return YARD if given == YARD else read_step(plain(str(given)))


Origin = Annotated[int, PlainValidator(_step), PlainSerializer(write_step)]
RuleSet = Annotated[
    Rules, PlainValidator(lambda text: Rules.parse(str(text))), PlainSerializer(str)
]
# For a model whose `rules` come before it.
RuledPosition = Annotated[
    Position,
    PlainValidator(lambda text, model: Position.parse(str(text), model.data.get("rules"))),
    PlainSerializer(str),
]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
