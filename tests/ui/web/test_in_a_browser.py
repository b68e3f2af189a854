"""What the served pages' scripts do."""

from playwright.sync_api import expect

from campaign.battle import Side
from campaign.play import actions
from tests.phones import faults, needs_chromium, phone
from tests.positions import BLUE, RED, at, tiles, units

pytestmark = needs_chromium


def test_a_half_filled_form_outlasts_the_news(browser, club):
    club.do(actions.ListArmy(RED, units("Boyz", "Nobz")))
    club.do(actions.DeclareAttack(RED, at("A3")))
    page = phone(browser, f"{club.links[BLUE]}battle/1")
    page.get_by_text("Enter the result").tap()
    page.get_by_label("Blue won").tap()
    page.get_by_text("Scores, if you kept them").tap()
    page.get_by_label("Score of Red").press_sequentially("4")

    club.api(RED, "report", battle=1, winner="attacker")
    expect(page.get_by_role("button", name="Confirm this result")).to_be_visible()
    page.keyboard.type("0")
    page.get_by_label("Score of Blue").fill("85")
    assert faults(page) == []
    page.get_by_role("button", name="Send my report").tap()
    expect(page.get_by_text("The two reports differ")).to_be_visible()
    assert club.position.battles[1].player_reports[1].scores == (40, 85)


def test_the_map_zooms_and_keeps_its_place_through_a_change(browser, club):
    page = phone(browser, f"{club.links[RED]}map", scheme="dark")
    height = page.locator("svg.map").bounding_box()["height"]
    page.get_by_label("Zoom in").tap()
    assert round(page.locator("svg.map").bounding_box()["height"] / height) == 2
    expect(page.locator(".map-under-names")).to_have_css("opacity", "1")
    page.locator(".pan").evaluate("pan => pan.scrollTo(60, 120)")

    club.do(actions.EditTiles(tiles("A3 green")))
    a3 = page.get_by_role("group", name="Green", exact=True).get_by_role("link", name="A3")
    expect(a3).to_be_attached()
    assert page.locator(".pan").evaluate("pan => [pan.scrollLeft, pan.scrollTop]") == [60, 120]
    a3.tap()
    expect(page.get_by_role("button", name="Declare attack")).to_be_visible()
    assert all(address.startswith(club.url) for address in page.fetched)

    page.context.set_offline(True)
    expect(page.get_by_text("is not answering")).to_be_visible()


def test_every_page_fits_a_phone_and_has_no_serious_fault(browser, club):
    club.do(actions.EditEmpire(club.position.empires[RED].but(name="W" * 60, player="M" * 60)))
    club.do(actions.ListArmy(RED, units("W" * 80)))
    club.do(actions.DeclareAttack(RED, at("A3")))
    club.do(actions.RecordResult(1, None))
    page = phone(browser, club.url)
    tabs = "", "map", "targets", "army", "news", "rules"
    for address in (*tabs, f"targets/{BLUE}", "tile/A4", "planetstrike/A4", "battle/1", "x"):
        page.goto(club.links[RED] + address)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert faults(page) == [], address


def test_a_report_is_changed_from_what_it_said_and_an_undo_is_told(browser, club):
    club.do(actions.DeclareAttack(RED, at("A3")))
    page = phone(browser, f"{club.links[RED]}battle/1")
    page.get_by_text("Enter the result").tap()
    page.get_by_label("Red won").tap()
    page.get_by_text("Scores, if you kept them").tap()
    page.get_by_label("Score of Red").fill("20")
    page.get_by_label("Score of Blue").fill("70")
    page.get_by_text("Use real dice").tap()
    for box in page.locator("fieldset.dice input").all():
        box.fill("1")
    page.get_by_role("button", name="Send my report").tap()
    expect(page.get_by_text("won with the lower score, 20 to 70")).to_be_visible()

    page.get_by_text("Change my report").tap()
    page.get_by_label("Score of Red").fill("80")
    page.get_by_role("button", name="Send my report").tap()
    expect(page.get_by_text("lower score")).to_be_hidden()
    (report,) = club.position.battles[1].player_reports
    assert (report.scores, report.dice) == ((80, 70), (1, 1))

    club.run(club.document.undo)
    expect(page.get_by_text("The organiser has since undone this")).to_be_visible()


def test_sending_one_form_or_failing_to_leaves_the_others_as_they_were(browser, club):
    club.do(actions.DeclareAttack(RED, at("A3")))
    club.do(actions.RecordResult(1, Side.DEFENDER))
    page = phone(browser, club.links[BLUE])
    survivors = page.get_by_label("First name the units that survived")
    survivors.fill("Boyz")
    page.get_by_label("Tile to claim").select_option("B4")
    page.get_by_role("button", name="Claim", exact=True).tap()
    expect(page.locator("#notice")).to_contain_text("Saved.")
    expect(survivors).to_have_value("Boyz")

    page.context.set_offline(True)
    page.get_by_role("button", name="These survived").tap()
    expect(page.get_by_text("Send this again when it is back")).to_be_visible()
    expect(survivors).to_have_value("Boyz")
