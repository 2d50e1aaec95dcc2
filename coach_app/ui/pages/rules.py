"""/rules, and its questions about which Ludo the learner plays."""

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.learn.reference import Reference
from coach_app.ui.screens.learn.which_ludo import WhichLudo


def show(host: PageHost) -> None:
    host.show(host.controller(WhichLudo) if "ask" in host.query else host.controller(Reference))
