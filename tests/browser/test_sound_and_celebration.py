from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.bench.app.sample_data import set_up_game
from tests.support.games import at
from tests.support.tab import CAPTURE_ON_OFFER, seed_that_throws

# Notes are counted as they start. Effects are noted as they come, with whether they move.
WATCH = """
  Object.assign(window, { notes: 0, effects: [] });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time); };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      if (node.matches?.(".lc-burst, .lc-confetti"))
        effects.push([node.className, node.getAnimations({ subtree: true }).length > 0]);
  }).observe(document, { childList: true, subtree: true });
"""
PLAY_WHILE_HELD = """async () => {
  const { sound } = await import("/web/sound/sound.js");
  sound.wake();
  const { context } = sound;
  context.resume = () => new Promise(() => {});
  await context.suspend();
  notes = 0;
  for (const name of ["die", "win", "turn"]) sound.play(name);
  const held = notes;
  const changed = new Promise((go) => context.addEventListener("statechange", () => {
    if (context.state === "running") go();
  }));
  AudioContext.prototype.resume.call(context);
  await changed;
  return [held, notes];
}"""
VOICES = """
  window.said = [];
  window.voices = [{ name: "far", lang: "en-GB", localService: false }];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, text }) => text && said.push([voice.name, text]);
"""
ADD_LOCAL_VOICE = """() => {
  voices.push({ name: "near", lang: "en-US", localService: true });
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def test_a_capture_and_a_win_are_celebrated_and_the_mute_is_remembered(visit, learner):
    learner.change_settings(speed="fast", coach="off")
    set_up_game(learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    visitor = visit(None, PHONE, is_lively=True)
    page = visitor.page
    page.add_init_script(WATCH)
    visitor.open("/play")
    visitor.tap_token("red", 2)
    assert page.evaluate("effects") == [["lc-burst", True]] and page.evaluate("notes") > 2
    assert page.evaluate(PLAY_WHILE_HELD) == [0, 2]  # sounds that cannot be heard do not pile up

    switch = page.get_by_role("button", name="Sound")
    visitor.press(switch)
    last_throw = at("red=55 yellow=3 turn=red", "classic tokens=1")
    set_up_game(learner, last_throw, seed=seed_that_throws(1))
    page.emulate_media(reduced_motion="reduce")
    visitor.open("/play")
    expect(switch).to_have_attribute("aria-pressed", "false")
    visitor.press("throw")
    expect(page.locator(".lc-place").first).to_have_text("Player1st")
    assert page.evaluate("[effects, notes]") == [[["lc-burst", False], ["lc-confetti", False]], 0]
    assert not page.locator(".lc-confetti").is_visible()
    page.reload()
    visitor.settle()
    assert page.evaluate("effects") == []


def test_reading_aloud_is_offered_only_with_a_local_voice_and_uses_it(visit, learner):
    set_up_game(learner, at(CAPTURE_ON_OFFER, "quick"), die=2)
    visitor = visit(None)
    page = visitor.page
    page.add_init_script(VOICES)
    visitor.open("/?lesson=captures")
    switch = page.get_by_role("button", name="Read aloud")
    expect(switch).to_have_count(0)
    page.evaluate(ADD_LOCAL_VOICE)
    assert page.evaluate("said") == []
    visitor.press(switch)
    expect(page.locator(".lc-notice")).to_contain_text("send them over the internet")
    ((voice, words),) = page.evaluate("said")
    assert voice == "near" and page.locator(".lc-say").text_content() in words
    visitor.follow("Play")
    visitor.press("hint")
    expect(page.locator(".lc-line.lc-coach")).to_be_visible()
    heading, text = page.locator(".lc-line > :is(h2, p)").all_text_contents()
    assert page.evaluate("said.at(-1)") == ["near", f"{heading}. {text}"]
