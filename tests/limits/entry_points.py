"""The ways in which input reaches Hexfront. Each takes an input and a campaign file."""

import sys

from PySide6.QtCore import QRectF

from campaign.document import Document
from campaign.exchange.player_list import parse_player_list
from campaign.exchange.rosters import parse_roster
from campaign.exchange.rules_file import read_rules
from campaign.planet import generation
from campaign.play import actions
from campaign.play.setup import Setup
from campaign.rules.ruleset import Ruleset
from campaign.storage import journal_text
from campaign.storage.journal import Journal
from tests.limits import inputs
from tests.positions import RED, tiles
from ui.main import main
from ui.screens.editor.picture_file import read_backdrop
from ui.screens.new_campaign.player_entries import PlayerEntries

NEW = "new.hexfront"
"""The campaign that some entry points make, beside the one that they are given."""


def new(path, file):
    return main(["new", str(file.with_name(NEW)), "--map", str(path)])


def army(path, file):
    return main(["army", str(file), "--empire", "Red", "--list", str(path)])


def piped(path, file):
    with path.open() as sys.stdin:
        return army("-", file)


def results(path, file):
    return main(["results", str(file), str(path)])


def pasted(path, file):
    act(actions.ListArmy(RED, parse_roster(path.read_text()).units), file)


def players(path, file):
    entries = PlayerEntries(Ruleset.standard())
    entries.extend(parse_player_list(path.read_text(), entries.rules))
    create(actions.FoundCampaign("Club", Setup(tiles("A1"), entries.empires())), file)


def rules(path, file):
    act(actions.ChangeRules(read_rules(path).rules), file)


def picture(path, file):
    act(actions.SetBackdrop(read_backdrop(path, QRectF(0, 0, 10, 10))), file)


def journal(path, file):
    Journal.create(file.with_name(NEW), *journal_text.read(path))


def blank_map(sides, file):
    create(actions.FoundCampaign("Club", Setup(generation.blank(*sides))), file)


def generated(options, file):
    setup = Setup(generation.generate(options), inputs.empires(options.players))
    create(actions.FoundCampaign("Club", setup), file)


def create(action, file):
    Document.create(file.with_name(NEW), action)


def act(action, file):
    Document(file).do(action)
