"""The site's page: the app's own component and pictures, and the first screen worked out."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from coach_app.languages.known import language
from coach_app.services.app import App
from coach_app.site.build.fetching import Files, from_npm
from coach_app.site.build.python import shipped_languages
from coach_app.site.connection import Connection
from coach_app.site.machine import OneThread
from coach_app.site.words import WORDS
from coach_app.ui import wire
from coach_app.ui.board.drawing import fixed_layers
from coach_app.ui.board.shapes import FONT
from coach_app.ui.messages import Opening
from coach_app.ui.screens.study.pictures import picture_named, picture_names
from coach_app.ui.tab import BRAND
from coach_app.ui.web_files import WEB, styles, web_text
from ludo_core.folders import HOME_VARIABLE

_PAGE_COLOUR = "#faf6ee"  # as in page.css
_ICON_SIZES = (180, 192, 512)


def page_files() -> Files:
    """Those that the app's server would give, and a few more."""
    paths = (path for path in WEB.rglob("*") if path.suffix in (".js", ".svg"))
    files = {f"web/{path.relative_to(WEB).as_posix()}": path.read_bytes() for path in paths}
    files["plotly/plotly.min.js"] = from_npm("plotly.js-basic-dist-min")["plotly-basic.min.js"]
    files["font.woff2"] = _streamlits_font()
    texts = {f"pictures/{name}.svg": picture_named(name) or "" for name in picture_names()}
    own = web_text("site/site.css").replace("FONT", FONT)
    texts["style.css"] = (own + styles()).replace('url("/', 'url("')
    for code in shipped_languages():
        with _empty_home():
            texts[f"board-{code}.json"] = wire.as_json(fixed_layers(), language(code))
            texts[f"first-{code}.json"] = first_screen(code)
    return files | {name: text.encode() for name, text in texts.items()}


def first_screen(code: str) -> str:
    machine = OneThread()
    app = App(machine=machine)
    with closing(app.database):
        asked = Opening(kind="open", request="first", address="/", languages=[code])
        return Connection(app, machine).hear(asked.model_dump_json()) or ""


def html(version: str, sizes: dict[str, int], depth: int) -> str:
    """For a page that lies so many folders into the site."""
    with _empty_home():
        words = {code: wire.worded(WORDS, language(code)) for code in shipped_languages()}
    settings = json.dumps({"words": words, "sizes": sizes}).replace("<", "\\u003c")
    template = Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8"))
    root = "../" * depth or "./"
    return template.substitute(brand=BRAND, root=root, files=root + version, settings=settings)


def home_screen_files() -> Files:
    """The manifest, and icons with a margin that a phone may cut to any shape."""
    import resvg_py

    inner = web_text("images/icon.svg").replace(
        "<svg ", '<svg x="22" y="22" width="56" height="56" '
    )
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inner}</svg>'
    files = {
        f"icon-{size}.png": resvg_py.svg_to_bytes(
            icon, background=_PAGE_COLOUR, width=size, height=size, skip_system_fonts=True
        )
        for size in _ICON_SIZES
    }
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    manifest = {"name": BRAND, "start_url": ".", "scope": ".", "display": "standalone"}
    colours = {"background_color": _PAGE_COLOUR, "theme_color": _PAGE_COLOUR}
    return files | {"manifest.json": json.dumps(manifest | colours | {"icons": icons}).encode()}


def _streamlits_font() -> bytes:
    spec = find_spec("streamlit")
    assert spec and spec.origin
    return next(Path(spec.origin).parent.glob("static/**/SourceSansVF-Upright*")).read_bytes()


@contextmanager
def _empty_home() -> Iterator[None]:
    """So that none of the builder's own learners or translations gets into the site."""
    before = os.environ.get(HOME_VARIABLE, "")
    with TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        try:
            yield
        finally:
            os.environ[HOME_VARIABLE] = before
