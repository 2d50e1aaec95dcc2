"""A player with no browser, who speaks Streamlit's protocol. Twenty of these fit on two cores."""

import json
import secrets
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from coach_app.server.identity import COOKIE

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
        self._component = self._fragment = self._page = ""

    def open(self, address: str) -> Shown:
        message, parts = BackMsg(), urlsplit(address)
        message.rerun_script.page_name = parts.path.strip("/")
        message.rerun_script.query_string = parts.query
        return self._exchange(message)

    def act(self, action: str) -> Shown:
        value = {"action": action, "ticket": self.screen["ticket"], "nonce": secrets.token_hex(6)}
        message = BackMsg()
        message.rerun_script.fragment_id = self._fragment
        message.rerun_script.page_script_hash = self._page
        widget = message.rerun_script.widget_states.widgets.add()
        widget.id = _make_trigger_id(self._component, "events")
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
        self._socket.send(message.SerializeToString())
        screen: Shown | None = None
        while True:
            reply = ForwardMsg.FromString(self._socket.recv(_PATIENCE_SECONDS, decode=False))
            kind = reply.WhichOneof("type")
            if kind == "navigation":
                self._page = reply.navigation.page_script_hash
            elif kind == "delta" and reply.delta.new_element.bidi_component.id.endswith("-stage"):
                component = reply.delta.new_element.bidi_component
                self._component, self._fragment = component.id, reply.delta.fragment_id
                screen = json.loads(json.loads(component.json or component.mixed.json)["screen"])
            elif (
                kind == "script_finished"
                and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN
            ):
                break
        if screen is None:
            raise RuntimeError("The app answered without a screen.")
        self.screen = screen
        return self.screen
