from urllib.parse import unquote_plus

from playwright.sync_api import expect

from coach_app.ui.board.geometry import centre_of
from ludo_core import Colour
from tests.support.browser_steps import AWKWARD
from tests.support.games import SAMPLE_RECORD


def test_a_position_is_typed_tapped_and_kept_in_the_address(visit):
    visitor = visit("/analyse?position=%FF%00<x>&rules=nonsense&die=x")
    page, field = visitor.page, visitor.page.locator(".lc-fold input")
    expect(page.locator(".lc-notice")).to_contain_text("cannot be read")
    field.fill("red=Y,Y,Y,5 blue=Y,Y,Y,99 turn=red")
    field.press("Enter")
    expect(page.locator(".lc-note")).to_contain_text("Blue has a token that is past home")
    expect(field).to_have_value("red=Y,Y,Y,5 blue=Y,Y,Y,99 turn=red")
    field.fill("RED = y,y,y,5 blue=Y,Y,Y,9 turn=red")
    field.press("Enter")
    expect(page.locator(".lc-position")).to_contain_text("token 4 is on step 9")
    visitor.tap_token("red", 4)
    visitor.tap_board(centre_of(Colour.RED, 20))
    expect(field).to_have_value("red=Y,Y,Y,20 blue=Y,Y,Y,9 turn=red")
    for action in ("view:rules", "view:house-rules", "rule:tokens:3"):
        visitor.press(action)
    expect(field).to_have_value("red=Y,Y,20 blue=Y,Y,9 turn=red")
    expect(page.locator(".lc-title")).to_contain_text("1 house rule")
    assert "position=red=Y,Y,20 blue=Y,Y,9 turn=red" in unquote_plus(page.url)
    page.reload()
    expect(field).to_have_value("red=Y,Y,20 blue=Y,Y,9 turn=red")

    # The link is copied without the clipboard API, which plain HTTP lacks, and pasted back.
    page.evaluate("delete Navigator.prototype.clipboard")
    visitor.press(page.get_by_role("button", name="Copy link"))
    expect(page.locator(".lc-notice")).to_have_text("The link is copied.")
    link = page.url
    visitor.go("/analyse")
    expect(field).to_be_hidden()
    visitor.press(page.get_by_text("Position as text"))
    field.press("ControlOrMeta+a")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(link)
    field.press("Enter")
    expect(field).to_have_value("red=Y,Y,20 blue=Y,Y,9 turn=red")
    expect(page.locator(".lc-title")).to_contain_text("1 house rule")


def test_a_record_and_a_learner_are_imported_and_exported_and_a_bad_file_is_explained(visit):
    visitor = visit("/review")
    page = visitor.page
    page.get_by_text("Or paste one").click()
    page.get_by_label("The record's text").fill("players: red, yellow\n\nred 6 <i>")
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".lc-note.lc-bad")).to_contain_text("Line 3: '<i>' is not a step")
    expect(page.get_by_label("The record's text")).to_have_value(
        "players: red, yellow\n\nred 6 <i>"
    )
    page.locator("input[type=file]").set_input_files(SAMPLE_RECORD)
    page.wait_for_selector(".lc-graph")
    with page.expect_download() as download:
        visitor.press("export")
    assert download.value.path().read_text().startswith("format: ludo-coach 1")

    visitor.follow("Progress")
    name = page.locator(".lc-title p")
    file = {"name": "bad.json", "mimeType": "application/json", "buffer": b"[]"}
    page.locator("input[type=file]").set_input_files(file)  # though its panel is closed
    expect(page.get_by_text("This is not a learner's export")).to_be_visible()
    page.get_by_label("Name").fill(AWKWARD)
    page.get_by_role("button", name="Add a learner").click()
    expect(name).to_have_text(AWKWARD)
    with page.expect_download() as download:
        visitor.press("export")
    page.get_by_text("Delete this learner").click()
    page.get_by_text("This cannot be undone.").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(name).to_have_text("Player")
    page.get_by_text("Import a learner").click()
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(name).to_have_text(AWKWARD)
    expect(page.locator("option:checked")).to_have_text(AWKWARD)
    page.get_by_label("Who is learning?").select_option(label="Player")
    expect(name).to_have_text("Player")
