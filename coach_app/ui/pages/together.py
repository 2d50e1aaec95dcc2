"""/together"""

from coach_app.ui.pages.host import PageHost
from coach_app.ui.screens.together.home import Together


def show(host: PageHost) -> None:
    host.show(host.controller(Together))
