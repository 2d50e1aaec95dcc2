"""The graphs: win chance through a game, and strength from game to game."""

from collections.abc import Mapping, Sequence

from coach_app.ui.board.lettering import shrunk_to
from coach_app.ui.board.palette import DANGER, MUTED, PAINTS, POINTER, faded
from coach_app.ui.board.shapes import CLEAR, FONT, Json
from ludo_core.coach.strength import LEVEL_WINS, Strength
from ludo_core.game.board import Colour
from ludo_core.wording.names import level_name
from ludo_core.words import figure, say

_MOST_POINTS = 500
_CAPTION_LETTERS = 54  # which fill a small phone


def chance_graph(
    chances: Sequence[float], colour: Colour, slips: Sequence[int], current: int | None
) -> Json:
    """A colour's chance before each throw and after the last, with its slips marked."""
    last = len(chances) - 1
    shown = sorted({*range(0, last, last // _MOST_POINTS + 1), last})
    paint = PAINTS[colour]
    curve = {
        "type": "scatter",
        "mode": "lines",
        "x": shown,
        "y": [round(chances[index], 3) for index in shown],
        "line": {"color": paint.main, "width": 2},
        "fill": "tozeroy",
        "fillcolor": faded(paint.main, 0.22),
    }
    marks = {
        "type": "scatter",
        "mode": "markers",
        "x": list(slips[:_MOST_POINTS]),
        "y": [round(chances[index], 3) for index in slips[:_MOST_POINTS]],
        "marker": {"color": DANGER, "size": 8, "line": {"color": "#ffffff", "width": 1.5}},
    }
    layout = _layout([0, max(last, 1)], [0, 0.5, 1], bottom=8)
    layout["xaxis"]["visible"] = False
    layout["margin"]["t"] = 22
    caption = say("{colour}'s win chance. Dots are slips. Tap to go there.", colour=colour.label)
    caption = shrunk_to(caption, _CAPTION_LETTERS)
    layout["title"] = {"text": caption, "x": 0, "y": 0.97, "font": {"size": 14}}
    if current is not None:
        cursor = {"x0": current, "x1": current, "y0": 0, "y1": 1}
        layout["shapes"] = [{"type": "line", "line": {"color": POINTER, "width": 2.5}} | cursor]
    return {"data": [curve, marks], "layout": layout}


def strength_graph(history: Mapping[int, Strength]) -> Json:
    """The figure after so many games, inside its range, and where the levels stand."""
    games, found = list(history), history.values()
    band = {
        "type": "scatter",
        "mode": "none",
        "x": games + games[::-1],
        "y": [one.high / 100 for one in found] + [one.low / 100 for one in found][::-1],
        "fill": "toself",
        "fillcolor": faded(POINTER, 0.22),
    }
    curve = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": games,
        "y": [one.wins / 100 for one in found],
        "line": {"color": POINTER, "width": 2.5},
    }
    levels = {level: wins / 100 for level, wins in LEVEL_WINS.items() if level != "random"}
    layout = _layout([games[0] - 0.2, games[-1] + 0.2], list(levels.values()), bottom=42)
    # Translators: a label on a graph, as in "Hard 50". It wins so many games in 100 against Hard.
    names = [say("{level} {wins}", level=level_name(one), wins=LEVEL_WINS[one]) for one in levels]
    layout["yaxis"] |= {"range": [0, 0.9], "ticktext": names, "automargin": True}
    caption = shrunk_to(say("Recent games, oldest first"), _CAPTION_LETTERS)
    layout["xaxis"] |= {"title": {"text": caption}, "dtick": (games[-1] - games[0]) // 8 + 1}
    return {"data": [band, curve], "layout": layout}


def _layout(across: list[float], ticks: list[float], bottom: int) -> Json:
    return {
        "margin": {"l": 42, "r": 8, "t": 8, "b": bottom},
        "xaxis": {"range": across, "showgrid": False, "zeroline": False},
        "yaxis": {
            "range": [-0.04, 1.04],
            "tickvals": ticks,
            "ticktext": [figure(tick, ".0%") for tick in ticks],
            "gridcolor": faded(MUTED, 0.3),
            "zeroline": False,
        },
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "showlegend": False,
        "font": {"family": FONT, "color": MUTED, "size": 12},
    }
