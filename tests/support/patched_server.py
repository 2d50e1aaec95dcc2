"""The app as a shared server, in a process of its own, with the changes that a test asks for."""

import sys

from coach_app.__main__ import main
from coach_app.bench.app.server import Server
from ludo_core.game.dice import Dice


def patched_server(home, *patches):
    names = ",".join(patch.__name__ for patch in (_record_look_ups, *patches))
    command = sys.executable, "-m", __name__, names
    return Server(home, "--shared", "--no-browser", command=command)


def _record_look_ups():
    """Streamlit's are replaced by recorders, so that none can leave this machine."""
    from streamlit import net_util

    for name in ("get_external_ip", "get_internal_ip", "_make_blocking_http_get"):
        assert hasattr(net_util, name)
        setattr(net_util, name, lambda *_, name=name, **__: print("looked up:", name, flush=True))


def never_solve():
    """Or it would solve a table for each set of rules that a test begins a game under."""
    from coach_app.jobs.machine import Machine

    Machine.can_solve = False


def keep_scripts():
    """None changes during a run, so the browser need not ask about fifty of them for every page."""
    from coach_app.server import routes

    routes.WEB_CACHING = "max-age=3600"


def seed_drills():
    from coach_app.model import drill
    from coach_app.services.drills import drilling

    drill.Dice = drilling.Dice = lambda seed=1: Dice(seed)


def start_no_coach():
    from coach_app.jobs.engine_service import EngineService

    EngineService.warm_up = lambda _: None


if __name__ == "__main__":
    for name in sys.argv.pop(1).split(","):
        globals()[name]()
    sys.exit(main())
