"""Starting the app in a browser's worker. All that differs from a computer is chosen here."""

import gc
import os
from typing import TYPE_CHECKING

from coach_app.site import stand_ins

if TYPE_CHECKING:
    from coach_app.site.connection import Connection


def prepare() -> None:
    """Before anything else of the app is imported."""
    os.environ["LUDO_COACH_HOME"] = "/data"
    stand_ins.install()


def start() -> "Connection":
    gc.disable()  # all that is imported stays
    prepare()
    from coach_app.services.app import App
    from coach_app.site.connection import Connection
    from coach_app.site.machine import OneThread

    machine = OneThread()
    app = App(machine=machine)
    app.engine.ready.set()  # it was compiled with the site
    gc.freeze()
    gc.enable()
    return Connection(app, machine)
