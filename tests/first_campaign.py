"""The steps of docs/start/first-campaign.md, for its test and for its pictures."""

import re

from PySide6.QtWidgets import QApplication

import resources


def players():
    page = (resources.manual() / "start/first-campaign.md").read_text(encoding="utf-8")
    return re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]


def follow(o, shoot=lambda name: None):
    """The attacker wins the first battle and the second is drawn."""
    o.click("New campaign")
    o.type("Winter War")
    QApplication.clipboard().setText(players())
    o.click("List of players")
    o.press("Ctrl+V")
    o.click("Add these players")
    o.click("Next: the map")
    o.fill("Seed", "11\n")
    o.click("Another map")
    shoot("new-campaign")
    o.click("Create campaign")

    o.click("Tonight")
    o.click("Everyone")
    shoot("tonight")
    o.click("Declare all")

    o.click("Enter the result of battle 1")
    o.click(f"{o.position.name_of(o.position.battle(1).attacker)} won")
    o.roll("Record result", [6, 6])
    o.click("Tonight")
    o.click("Enter the result of battle 2")
    o.click("A draw")
    o.click("Record result")

    o.click("End turn")
    o.click("End turn 1")
    o.click("Publish")
    shoot("publish")
    o.click("Copy message 1")
