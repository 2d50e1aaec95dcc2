"""What only the static site's page says. They come with the page, since Python may never start."""

from coach_app.ui.screens.hosting.no_server import KEEP_A_COPY, ONLY_HERE
from ludo_core.words import say

WORDS = {
    "loading": say("Getting the coach ready…"),
    "failed": say(
        "Ludo Coach could not start. Connect to the internet and reload the page. "
        "If that does not help, update your browser."
    ),
    "unsaved": say(
        "This browser cannot save just now, and may be full. Free some space, or keep a copy."
    ),
    "installed": say("Ludo Coach now works without the internet. Add it to your home screen!"),
    "onlyHere": ONLY_HERE,
    "keep": KEEP_A_COPY,
    "later": say("Not now"),
}
