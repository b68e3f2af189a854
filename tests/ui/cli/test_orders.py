import io

from campaign.document import Document
from campaign.exchange import order_codes
from campaign.exchange.order_form import OrderForm


def test_a_chat_is_previewed_and_then_applied_once(club, tmp_path, monkeypatch):
    timeline = Document(club.file).timeline
    (pact,) = (each.id for each in timeline.state.empires.values() if each.name == "Iron Pact")
    code = order_codes.encode(timeline, OrderForm(pact, {"order": ["attack"], "tile": ["B4"]}))
    chat = tmp_path / "chat.txt"
    chat.write_text(f"Zoë — 19:02\n{code}\nor {code[:-1]}", encoding="utf-16")

    said = club.do("orders", chat, dry_run=True).out
    assert "Line 2. Ready: Iron Pact attacks B4" in said
    assert "Zoë — 19:02" in said
    assert club.json("status")["battles"] == []
    codes = club.json("orders", chat)["codes"]
    assert [(each["fate"], each["entry"]) for each in codes] == [("applied", 2), ("mistyped", None)]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(code.encode())))
    assert club.json("orders", "-")["codes"][0]["fate"] == "applied-before"
    assert [each["tile"] for each in club.json("status")["battles"]] == ["B4"]
