"""The figures behind Progress, for those who ask for them."""

from coach_app.services.study.progress import Figures, Tally
from coach_app.ui.screens.blocks import Bars, Block, Heading, Note
from coach_app.ui.screens.study.puzzles import record_told
from ludo_core.coach.principles import Principle
from ludo_core.wording.figures import points
from ludo_core.wording.names import level_name
from ludo_core.wording.topics import principle_name
from ludo_core.words import say, say_term


def blocks(figures: Figures) -> list[Block]:
    shown = [*_results(figures), *_losses(figures.losses)]
    if solved := record_told(figures.puzzles):
        shown += [Heading(say_term("page", "Puzzles")), Note(solved)]
    return shown


def _results(figures: Figures) -> list[Block]:
    bars = [
        (level_name(level), wins.share, _won(wins, figures.helped_wins.get(level, 0)))
        for level, wins in figures.results.items()
    ]
    empty = Note(
        say("Finish a game against the computer, and your result appears here."), tone="soft"
    )
    return [Heading(say("Results against each level")), Bars(bars) if bars else empty]


def _won(wins: Tally, helped: int) -> str:
    if helped:
        return say(
            "won {won} of {games}, {helped} with help", won=wins.done, games=wins.of, helped=helped
        )
    return say("won {won} of {games}", won=wins.done, games=wins.of)


def _losses(losses: dict[Principle | None, float]) -> list[Block]:
    title = say("What slips cost")
    if not losses:
        empty = say(
            "Slips in your finished games are sorted here by principle. There are none so far."
        )
        return [Heading(title), Note(empty, tone="soft")]
    most = max(losses.values())
    bars = [
        (principle_name(principle) if principle else say("Other slips"), loss / most, points(loss))
        for principle, loss in losses.items()
    ]
    return [Heading(title, say("win chance given up, in an average game")), Bars(bars)]
