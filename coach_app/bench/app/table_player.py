"""A scripted client at a table."""

import secrets
from contextlib import closing
from pathlib import Path

from coach_app.bench.app.client import Client, Shown
from coach_app.jobs.engine_service import EngineService
from coach_app.server.identity import identity_of
from coach_app.services.context import UserContext
from coach_app.services.tables import seating
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.learners import Learners
from coach_app.ui.screens.addresses import address
from ludo_core.game.board import Colour
from ludo_core.game.rules import Rules


class TablePlayer:
    def __init__(self, game_id: str, colour: Colour, identity: str, title: str) -> None:
        self.game_id, self.colour, self.identity, self.title = game_id, colour, identity, title
        self.is_connected = False

    def connect(self, url: str) -> None:
        self.close()
        self.client, self.is_connected = Client(url, self.identity), True
        self.client.open(address("play", game=self.game_id))

    @property
    def screen(self) -> Shown:
        return self.client.screen

    @property
    def revision(self) -> int:
        return int(self.screen["ticket"].partition(":")[2])

    @property
    def choice(self) -> str:
        """The last one offered, on their own turn. Otherwise nothing."""
        is_own_turn = self.screen["following"]["is_own_turn"]
        return str(self.screen["choices"][-1]["action"]) if is_own_turn else ""

    @property
    def is_crossed(self) -> bool:
        """Whether the screen is another table's or another seat's, or tells of a fault."""
        screen = self.screen
        own = [y["colour"] for y in screen["following"]["yards"] if ["You", "plain"] in y["tags"]]
        is_own = screen["ticket"].startswith(self.game_id) and screen["title"] == self.title
        return bool(
            screen["notice"] or not is_own or not (screen["podium"] or own == [self.colour])
        )

    def close(self) -> None:
        if self.is_connected:
            self.client.close()
        self.is_connected = False


def begin_table(home: Path, name: str, rules: str, *, computer: bool = False) -> list[TablePlayer]:
    """A game of two new browsers, with the choices that a table has unless they are changed."""
    identities = {Colour.RED: secrets.token_hex(32), Colour.YELLOW: secrets.token_hex(32)}
    with closing(Database(home / FILE_NAME)) as database:
        host, guest = (
            UserContext(Learners(database, owner).add(f"{name} {colour}"), EngineService())
            for colour, identity in identities.items()
            for owner in [identity_of(identity) or ""]
        )
        game_id = seating.invite(host).id
        seating.set_rules(host, game_id, Rules.parse(rules))
        seating.sit(guest, game_id)
        if computer:
            seating.seat_computer(host, game_id, Colour.GREEN, "hard")
        seating.begin(host, game_id)
    title = " v ".join([f"{name} red", *["Hard"] * computer, f"{name} yellow"])
    return [TablePlayer(game_id, c, identity, title) for c, identity in identities.items()]
