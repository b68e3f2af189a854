from PySide6.QtWidgets import QApplication

from campaign.exchange import order_codes
from campaign.exchange.order_form import OrderForm
from tests.mock_discord import ADDRESS, TOKEN, MockDiscord


def test_the_ticked_codes_of_a_pasted_chat_are_applied(organiser, qtbot):
    o = organiser.launch(demo=True)
    battle = o.position.battle(8)
    draw = {"order": ["report"], "battle": ["8"], "winner": ["draw"]}
    forms = (
        OrderForm(battle.attacker, draw),
        OrderForm(battle.defender, draw),
        OrderForm(battle.defender, {"order": ["attend"], "here": ["1"]}),
    )
    codes = [order_codes.encode(o.document.timeline, form) for form in forms]
    QApplication.clipboard().setText("\n".join(f"[19:02] <b>Sam</b>: {code}" for code in codes))
    o.click("Publish")
    o.click("Order codes")
    o.click("Paste the chat")
    qtbot.waitUntil(lambda: "3 codes. Ready: 3." in o.reads())
    assert "<b>Sam</b>" in o.reads()
    o.click("The Unbound is coming to club night.")
    o.click("Apply the codes")
    assert "Applied: 2. Left out: 1." in o.reads()
    assert o.position.battle(8).status == "played"
    assert [code in o.document.timeline.by_request for code in codes] == [True, True, False]


def test_end_turn_posts_to_discord_and_a_failure_can_be_retried(
    organiser, veridian, qtbot, monkeypatch
):
    with MockDiscord().serving(monkeypatch) as discord:
        o = organiser.launch(veridian)
        o.click("Publish")
        o.fill("Webhook address", "hello\n")
        assert "not the address of a Discord webhook" in o.reads()
        o.find("Webhook address").setText(ADDRESS)
        o.click("Save address")
        o.click("Post at End turn")

        discord.answers = [(503, {})]
        o.launch(veridian).click("End turn")
        qtbot.waitUntil(lambda: "Discord is having trouble" in o.window.toast.text)
        assert o.position.turn == 2
        o.click("Publish")
        o.click("Try again")
        qtbot.waitUntil(lambda: "Posted the picture and 1 message." in o.reads())
        ((payload, files, _),) = discord.posted
        assert "Turn 3 follows." in payload["content"]
        assert files["files[0]"].startswith(b"\x89PNG")

        o.click("Publish now")
        written = [each for each in veridian.parent.rglob("*") if each.is_file()]
        assert not any(TOKEN.encode() in each.read_bytes() for each in written)

        discord.answers = [(404, {"code": 10015})]
        o.click("Post to Discord")
        qtbot.waitUntil(lambda: "forgotten the address" in o.window.toast.text)
        assert o.find("Webhook address").text() == ""
