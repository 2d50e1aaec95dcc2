"""A player with no browser, who speaks Streamlit's protocol. Twenty of these fit on two cores."""

import json
import secrets
from contextlib import ExitStack
from typing import Any

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from coach_app.server.identity import COOKIE
from coach_app.ui.pages.host import SCREEN_KEY
from coach_app.ui.pages.tab import TAB_KEY
from coach_app.ui.screens.screen import LINK

Shown = dict[str, Any]  # a screen, as the browser gets it

_PATIENCE_SECONDS = 120


class Client:
    def __init__(self, url: str, identity: str = "") -> None:
        self.identity = identity or secrets.token_hex(32)
        self.screen: Shown = {}
        connecting = connect(
            f"ws{url.removeprefix('http')}/_stcore/stream",
            additional_headers={"Cookie": f"{COOKIE}={self.identity}"},
            proxy=None,
            max_size=None,
        )
        self._open = ExitStack()
        self._socket = self._open.enter_context(connecting)
        self._components: dict[str, str] = {}  # the id of each key
        self._fragment = ""

    def open(self, address: str, learner: int | None = None) -> Shown:
        """As in a browser, the learner is taken only with the first page of a session."""
        if TAB_KEY not in self._components:
            self._run(BackMsg(rerun_script=ClientState()))
        request = secrets.token_hex(6)
        asked = {"request": request, "address": address, "redirects": 0, "learner": learner}
        message = BackMsg()
        widget = message.rerun_script.widget_states.widgets.add()
        widget.id, widget.json_value = self._components[TAB_KEY], json.dumps({"asked": asked})
        return self._exchange(message)

    def act(self, action: str) -> Shown:
        if action.startswith(LINK):
            return self.open(action.removeprefix(LINK))
        value = {"action": action, "ticket": self.screen["ticket"], "nonce": secrets.token_hex(6)}
        message = BackMsg()
        message.rerun_script.fragment_id = self._fragment
        widget = message.rerun_script.widget_states.widgets.add()
        widget.id = _make_trigger_id(self._components[SCREEN_KEY], "events")
        widget.json_trigger_value = json.dumps([{"event": "action", "value": value}])
        return self._exchange(message)

    def play(self) -> Shown:
        """Do the next thing in a game: the computer's step, or else the last choice offered."""
        is_due = self.screen["auto"] not in ("", "poll")
        choice = self.screen["choices"][-1]["action"] or "poll"
        return self.act(self.screen["auto"] if is_due else choice)

    def close(self) -> None:
        self._open.close()

    def _exchange(self, message: BackMsg) -> Shown:
        screen = self._run(message)
        if screen is None:
            raise RuntimeError("The app answered without a screen.")
        self.screen = screen
        return screen

    def _run(self, message: BackMsg) -> Shown | None:
        self._socket.send(message.SerializeToString())
        screen: Shown | None = None
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(_PATIENCE_SECONDS, decode=False))
            if component_id := (component := reply.delta.new_element.bidi_component).id:
                key = component_id.rpartition("-")[2]
                self._components[key] = component_id
                if key == SCREEN_KEY:
                    self._fragment = reply.delta.fragment_id
                    data = json.loads(component.json or component.mixed.json)
                    screen = json.loads(data["screen"])
            elif (
                reply.WhichOneof("type") == "script_finished"
                and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN
            ):
                return screen
