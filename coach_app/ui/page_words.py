"""The words of the scripts in `web/`, which have none of their own.

A value that only the browser knows is left in braces, for `web/words.js` to fill.
"""

from typing import Any

from coach_app.languages.known import names
from coach_app.ui.screens.learners.arrival import WHO_TRANSLATED
from ludo_core.game.board import Colour
from ludo_core.words import Language, say, say_count, say_term

# By the state of the connection. These come with the component, since no screen may ever come.
BANNER = {
    "banner": {
        "open": say("Waiting for Ludo Coach. Nothing is lost."),
        "closed": say(
            "Ludo Coach cannot be reached. If it has been stopped, start Ludo Coach again, "
            "and this page will carry on."
        ),
        "crowded": say(
            "Ludo Coach is open in too many tabs. Close some, and this page will carry on."
        ),
    }
}
ALL = BANNER | {
    "changeLearner": say("{name}: change who is learning", name="{name}"),
    "skip": say("Skip to main content"),
    "menu": say_term("button", "Menu"),
    "more": say_term("button: the other pages", "More"),
    "language": say_term("button", "Language"),
    "whoTranslated": WHO_TRANSLATED,
    "sound": say_term("switch", "Sound"),
    "reading": say_term("switch", "Read aloud"),
    "willRead": say("I will read the coach's words aloud."),
    "whoReads": say(
        "Your device reads the words. Some phones send them over the internet to do it."
    ),
    "key": say("Key: {key}", key="{key}"),
    "space": say_term("key", "Space"),
    "stars": [say_count("{count} of 3 stars", "{count} of 3 stars", n) for n in range(4)],
    "rung": [
        say_count(
            "Play {level}, {count} of 3 stars",
            "Play {level}, {count} of 3 stars",
            stars,
            level="{level}",
        )
        for stars in range(4)
    ],
    "print": say("Print this card"),
    "name": say_term("of a person", "Name"),
    "nameOf": say("{colour}'s name", colour="{colour}"),
    "copyLink": say("Copy the link"),
    "copied": say("✓ Copied"),
    "selectToCopy": say("Select it to copy it"),
    "linkCopied": say("The link is copied."),
    "linkNotCopied": say("This browser would not copy it. Copy the address bar instead."),
    "qrCode": say("A QR code of the link"),
    # Translators: the seconds left on a player's clock.
    "seconds": say("{seconds} s", seconds="{seconds}"),
    "says": {colour.value: say("{colour} says:", colour=colour.label) for colour in Colour},
    "board": say("Ludo board. The position follows as text."),
    "boardByTouch": say("Ludo board. Tap a square to choose it."),
    "boardByKeys": say("Ludo board. Use the arrow keys to choose a square, and Enter to tap it."),
}


def for_scripts(words: dict[str, Any], language: Language) -> dict[str, Any]:
    return {"language": language.code, "languages": [*names().items()], "words": words}
