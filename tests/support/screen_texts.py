"""The texts of a screen that somebody reads or hears."""

# The parts of a screen that nobody reads: ids, addresses, and how things are drawn.
_UNREAD = {
    *(
        "kind",
        "action",
        "key",
        "look",
        "tone",
        "picture",
        "face",
        "anchor",
        "chosen",
        "auto",
        "forms",
    ),
    *("address", "visit", "ticket", "ack", "page", "request", "history", "download", "controller"),
    *(
        "table",
        "language",
        "languages",
        "shapes",
        "pieces",
        "targets",
        "events",
        "mover",
        "stars",
        "tap",
    ),
    *("type", "mode", "fill", "color", "family", "fillcolor", "gridcolor", "stacks"),
    *("paper_bgcolor", "plot_bgcolor"),
}
# Where in each of a list's rows the words are.
_WORDS_AT = {"options": 1, "links": 1, "tags": 0, "shares": 1}


def texts_in(part, name=""):
    """All that is shown or spoken. A part that is not known to be unread counts."""
    if isinstance(part, str):
        yield name, part
    elif isinstance(part, list):
        for inner in part:
            is_row = name in _WORDS_AT and isinstance(inner, list)
            yield from texts_in(inner[_WORDS_AT[name]] if is_row else inner, name)
    elif isinstance(part, dict):
        has_colour_id = part.get("kind") in ("SeatMenu", "YardMark")
        for key, inner in part.items():
            is_unread = key in _UNREAD or (key == "colour" and has_colour_id)
            if not is_unread or name == "words" or (key == "forms" and name):
                yield from texts_in(inner, key)
