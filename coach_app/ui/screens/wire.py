"""A controller's screen as the JSON that the browser is sent."""

import json
from dataclasses import is_dataclass
from itertools import count

from coach_app.ui.board.drawing import draw
from coach_app.ui.screens.controller import Controller

_serials = count(1)  # so that a browser can tell which of two screens is the later


def _as_object(part: object) -> dict[str, object]:
    if not is_dataclass(part):
        raise TypeError(f"A screen cannot hold {part!r}")
    return {"kind": type(part).__name__, **vars(part)}


def packed(controller: Controller, page: str, ack: str) -> str:
    """`ack` is the nonce of the last action that was heard."""
    parts = dict(vars(controller.screen()))
    scene, _ = parts.pop("scene"), parts.pop("explained")
    parts |= {
        "board": scene and draw(scene),
        "lead_up": [draw(earlier) for earlier in parts["lead_up"]],
        "pause": round(parts["pause"] * 1000),
        "pace": controller.user.learner.settings.pace,
        "notice": controller.notice,
        "download": controller.download,
        "address": controller.address,
        "page": page,
        "visit": controller.visit,
        "is_direct": controller.is_direct,
        "ticket": controller.ticket,
        "serial": next(_serials),
        "ack": ack,
    }
    controller.notice, controller.download = "", None
    return json.dumps(parts, default=_as_object, separators=(",", ":"))
