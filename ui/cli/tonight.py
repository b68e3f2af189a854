"""The command that suggests a club night's pairings."""

from typing import Annotated

from typer import Option

from campaign import names
from campaign.document import Document
from campaign.rules import absences, pairings, target_advice
from ui.cli import lookup, options, output
from ui.views import battle_text
from ui.views.marching import Waiting
from ui.views.targets import attack_option


def tonight(
    file: options.File,
    here: Annotated[
        list[str],
        Option("--here", metavar="EMPIRE", help="An empire whose player has come. Repeat it."),
    ],
    as_json: options.AsJson = False,
) -> None:
    """Suggest who should play whom, and for which tile. This changes nothing."""
    position = Document(file).position
    position.require_running()
    present = [lookup.empire(position, name) for name in here]
    for empire in present:
        absences.require_present(position, empire)
    night = pairings.suggest(position, present)
    best = [
        attack_option(
            position, target_advice.ranked(position, each.attacker, each.defender)[0].attack
        )
        for each in night.pairings
    ]
    left_out = [position.name_of(empire) for empire in night.left_out]
    tables = [
        {
            "attacker": position.name_of(each.attack.attacker),
            "defender": each.defender,
            "tile": str(each.attack.tile),
            "planetstrike": each.attack.planetstrike,
        }
        for each in best
    ]
    rows = [
        (position.name_of(e.attack.attacker), e.defender, e.title, e.kind, e.stakes.percent)
        for e in best
    ]
    if waiting := Waiting.of(position):
        output.notice(f"{waiting.title}. {waiting.sentence}")
    output.report(
        as_json,
        {"tables": tables, "declared": [each.id for each in night.battles], "left_out": left_out},
        *(
            output.table(("Attacker", "Defender", "Tile", "Attack", ">Chance"), rows)
            if rows
            else []
        ),
        *(
            f"Battle {battle.id} is declared already: {battle_text.sides(position, battle)}."
            for battle in night.battles
        ),
        *([f"Without a game: {names.listed(left_out)}."] if left_out else []),
    )
