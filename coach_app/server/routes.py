"""What the browser fetches besides Streamlit's own files. None of it comes from the internet."""

import gzip
import threading
from functools import cache
from pathlib import Path
from typing import Any

import plotly
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from coach_app.languages.known import language
from coach_app.ui import wire
from coach_app.ui.board.drawing import fixed_layers
from coach_app.ui.screens.study.pictures import picture_named
from coach_app.ui.web_files import WEB
from ludo_core.words import Language

# Browsers keep the files but ask whether they have changed, so an upgrade shows at once.
WEB_CACHING = "no-cache"
_PLOTLY = Path(plotly.__file__).parent / "package_data" / "plotly.min.js"
_compressing = threading.Lock()  # a class arrives together, and must not each compress it


class _WebFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = WEB_CACHING
        return response


def _board(request: Request) -> Response:
    body = _board_json(language(request.path_params["language"]))
    return Response(body, media_type="application/json")


@cache
def _board_json(language: Language) -> str:
    return wire.as_json(fixed_layers(), language)


def _picture(request: Request) -> Response:
    picture = picture_named(request.path_params["name"])
    if picture is None:
        return Response(status_code=404)
    return Response(picture, 200, {"cache-control": "max-age=3600"}, "image/svg+xml")


def _plotly(request: Request) -> Response:
    """Already compressed, or Streamlit would compress its megabytes afresh for each browser."""
    tag = f'W/"{plotly.__version__}"'
    headers = {"etag": tag, "cache-control": WEB_CACHING, "vary": "accept-encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return FileResponse(_PLOTLY, headers=headers)
    with _compressing:
        body = _gzipped_plotly()
    return Response(body, 200, headers | {"content-encoding": "gzip"}, "text/javascript")


@cache
def _gzipped_plotly() -> bytes:
    return gzip.compress(_PLOTLY.read_bytes(), compresslevel=6)


def routes() -> list[BaseRoute]:
    return [
        Route("/board-{language}.json", _board),
        Route("/pictures/{name}.svg", _picture),
        Route("/plotly/plotly.min.js", _plotly),
        Mount("/web", _WebFiles(directory=WEB)),
    ]
