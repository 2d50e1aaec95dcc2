"""What phones do differently: speech, sound and the Enter key. Stand-ins play their part."""

from playwright.sync_api import expect

from coach_app.bench.app.browser import PHONE
from coach_app.ui.board.geometry import centre_of
from ludo_core import YARD, Colour

# As WebKit on iOS: silent until `speak` is called during a tap. Every voice is the default.
IPHONE = """
  localStorage.setItem("ludo-coach-read-aloud", "true");
  Object.defineProperty(navigator, "language", { value: "en-US" });
  window.said = [];
  const voice = (name, id, lang = "en-US") =>
    ({ name, voiceURI: `com.apple.${id}`, lang, localService: true, default: true });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    voice("Albert", "speech.synthesis.voice.Albert"),
    voice("Mauvaises nouvelles", "speech.synthesis.voice.BadNews"),
    voice("Grandma", "eloquence.en-US.Grandma"),
    voice("Karen", "voice.compact.en-AU.Karen", "en-AU"),
    voice("Samantha", "voice.compact.en-US.Samantha"),
  ];
  let isAllowed = false;
  speechSynthesis.speak = ({ voice, text }) => {
    isAllowed ||= window.event?.type === "click";
    if (isAllowed && text) said.push([voice.name, text]);
  };
"""
PITCHES = """
  window.pitches = [];
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    pitches.push(value);
    return set.call(this, value, time);
  };
"""


def test_an_iphone_that_remembers_reading_aloud_reads_in_a_plain_voice(visit):
    visitor = visit(None, PHONE)
    page = visitor.page
    page.add_init_script(IPHONE)
    visitor.open("/?lesson=safe-squares&exercise=1")
    assert page.evaluate("said") == []
    visitor.press("next")
    assert page.evaluate("said") == [["Samantha", visitor.prompt]]
    visitor.tap_board(centre_of(Colour.BLUE, YARD))
    assert page.evaluate("said.at(-1)[1]") == page.locator(".lc-note.lc-bad").text_content()


def test_a_first_tap_lets_a_turn_chime_and_enter_presses_the_main_button(visit):
    visitor = visit(None, PHONE, is_lively=True)
    page = visitor.page
    page.add_init_script(PITCHES)
    visitor.open("/together")
    chime = "async () => (await import('/web/sound/sound.js')).sound.play('turn')"
    page.evaluate(chime)
    assert page.evaluate("pitches") == []
    visitor.press(page.get_by_role("heading").first)
    page.wait_for_timeout(50)
    page.evaluate(chime)
    assert 1175 in page.evaluate("pitches")

    def enter(label, text):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")

    visitor.go("/")
    page.get_by_label("Your name").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    enter("Your name", "Mia")
    expect(page.get_by_role("heading", name="Your first game")).to_be_visible()
    visitor.follow("Together")
    enter("Have a code", "AAA AAA")
    expect(page.locator(".lc-notice")).to_contain_text("code")
    visitor.go("/play?new=1")
    visitor.press("way:people")
    enter("Yellow's name", "Gran")
    expect(page.get_by_role("heading", name="Mia v Gran")).to_be_visible()
