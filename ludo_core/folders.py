"""Where Ludo Coach keeps what it stores. `LUDO_COACH_HOME` puts everything in one folder."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

HOME_VARIABLE = "LUDO_COACH_HOME"


def _chosen() -> Path | None:
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).expanduser().absolute() if chosen else None


def data_folder() -> Path:
    return _chosen() or user_data_path("ludo-coach", appauthor=False)


def cache_folder() -> Path:
    return _chosen() or user_cache_path("ludo-coach", appauthor=False)
