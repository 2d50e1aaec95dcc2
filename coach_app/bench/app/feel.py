"""How quick the app feels in a real browser, beside a bare Streamlit button in the same run."""

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from coach_app.bench import samples
from coach_app.bench.app import sample_data
from coach_app.bench.app.browser import Visitor, chromium, why_no_browser
from coach_app.bench.app.load import warm_server
from coach_app.bench.app.server import Server
from coach_app.bench.figure import Figure, under
from ludo_core.game.board import Colour
from ludo_core.game.lineup import lineup_of, number_on
from ludo_core.game.rules import Rules

# Times, in the page, from the next click to a change of text and to the first animation.
_STOPWATCH = """selector => {
  const text = () => document.querySelector(selector)?.textContent;
  const before = text();
  window.timing = new Promise((resolve) => {
    const timing = { blank: 0 };
    let clicked;
    const note = (event) => (clicked = event.timeStamp);
    addEventListener("click", note, { capture: true, once: true });
    const watcher = new MutationObserver(() => {
      if (!clicked || !text() || text() === before) return;
      timing.text ??= performance.now() - clicked;
      watcher.disconnect();
      setTimeout(() => resolve(timing), 300);
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    addEventListener("click", () => {
      const hopping = (animation) => animation.effect.target.matches(".lc-token");
      if (document.getAnimations().some(hopping)) timing.hop = performance.now() - clicked;
    }, { once: true });
    const frame = () => {
      timing.blank += !document.querySelector(".lc-token:not(.lc-away)")?.checkVisibility();
      if (text() === before || performance.now() - clicked < 300) requestAnimationFrame(frame);
    };
    frame();
  });
}"""


def clicks(quick: bool) -> Iterator[Figure]:
    """Taps on a token in Chromium, timed in the page, by turns with a bare Streamlit button.

    The positions are real choices from self-play.
    """
    if note := why_no_browser():
        yield Figure("from a click to the coach's words", None, note=note)
        return
    command = (sys.executable, "-m", "coach_app.bench.app.bare")
    with warm_server() as app, Server(app.home, command=command) as bare, chromium() as browser:
        player, presser = Visitor(browser, app.url), Visitor(browser, bare.url)
        player.open("/play")
        presser.page.goto(bare.url)
        for players in (2, 4):
            pairs = [
                (timing, _bare_click(presser))
                for timing in islice(_token_taps(player, app.home, players), 12 if quick else 40)
            ]
            ours, theirs = median(t["text"] for t, _ in pairs), median(ms for _, ms in pairs)
            what = f"from tapping a token to the coach's words, {players} players"
            note = f"medians of {len(pairs)}: {ours:.0f} ms against {theirs:.0f} ms"
            yield under(what, ours / theirs, 1, "times a bare button", note)
            hops = [timing["hop"] for timing, _ in pairs if "hop" in timing]
            met = len(hops) == len(pairs)
            what = f"from the tap to the start of the hop, {players} players"
            yield Figure(what, median(hops or [0]), "ms", "before the server answers", met)
            blank = sum(timing["blank"] for timing, _ in pairs)
            yield Figure(f"blank frames, {players} players", blank, target="none", met=not blank)


def _token_taps(player: Visitor, home: Path, players: int) -> Iterator[dict[str, float]]:
    """Real choices from self-play, with the coach watching and the danger zone on."""
    learner = sample_data.learner_in(home)
    choices = samples.choices("clicks", Rules(), players)
    reds = ((position, die) for position, die in choices if position.turn == Colour.RED)
    for position, die in islice(reds, 0, None, 3):
        sample_data.set_up_game(learner, position, die)
        player.follow("Learn")
        player.follow("Play")
        player.page.wait_for_timeout(400)
        player.page.evaluate(_STOPWATCH, ".lc-prompt")
        origin = position.legal_moves(die)[-1].origin
        player.tap_token("red", number_on(lineup_of(position), Colour.RED, origin))
        yield player.page.evaluate("window.timing")


def _bare_click(presser: Visitor) -> float:
    presser.page.wait_for_selector("[data-testid=stText]")
    presser.page.evaluate(_STOPWATCH, "[data-testid=stText]")
    presser.page.get_by_role("button", name="Press").click()
    return float(presser.page.evaluate("window.timing")["text"])
