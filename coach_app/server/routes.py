"""What the browser fetches besides Streamlit's own files. None of it comes from the internet."""

from pathlib import Path
from typing import Any

import plotly
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from coach_app.ui.board.drawing import fixed_layers

WEB = Path(__file__).parents[1] / "ui" / "web"


class _Revalidated(StaticFiles):
    """Browsers keep these files but ask whether they have changed, so an upgrade shows at once."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = "no-cache"
        return response


async def _board(_: Request) -> Response:
    return JSONResponse(fixed_layers())


def routes() -> list[BaseRoute]:
    return [
        Route("/board.json", _board),
        Mount("/web", _Revalidated(directory=WEB)),
        Mount("/plotly", _Revalidated(directory=Path(plotly.__file__).parent / "package_data")),
    ]
