"""The static site under `python -m http.server`, and Python run inside it."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coach_app.bench.app.server import Server

if TYPE_CHECKING:
    from playwright.sync_api import Page

FOLDER = "games/ludo"  # of the host's, which the site is in

# Presses a button whenever the game waits for one, and asks for one hint.
PLAY_ON = """void setInterval(() => {
  if (!document.querySelector(".lc[data-page=play][aria-busy=false]")) return;
  const offered = (action) => document.querySelector(`.lc [data-action^="${action}"]`);
  if (offered("move:") && offered("hint") && (window.hints ?? 0) < 2) {
    window.hints = (window.hints ?? 0) + 1;
    return offered("hint").click();
  }
  if (window.hints === 2) window.advice ??= document.querySelector(".lc-line").textContent;
  (offered("insist") ?? offered("move:") ?? offered("throw"))?.click();
}, 20)"""
_IN_A_WORKER = """(code) => new Promise((resolve, reject) => {
  const python = new URL("python.js", document.querySelector("script[type=module]").src);
  const script = `import { startPython } from "${python}";
    onmessage = ({ data }) => startPython().then((pyodide) => {
      pyodide.pyimport("coach_app.site.start").prepare();
      postMessage({ value: pyodide.runPython(data) });
    }).catch((error) => postMessage({ error: String(error) }));`;
  const file = new Blob([script], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(file), { type: "module" });
  worker.onerror = reject;
  worker.onmessage = ({ data }) => {
    worker.terminate();
    data.error ? reject(new Error(data.error)) : resolve(data.value);
  };
  worker.postMessage(code);
})"""


def python_in(page: "Page", code: str) -> Any:
    """The number or text that ends the code, run by a fresh Python of the site's first page."""
    return page.evaluate(_IN_A_WORKER, code)


class StaticHost(Server):
    """The site is in `root / FOLDER`."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self.url += f"/{FOLDER}"
        self._command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", str(self.port)]
