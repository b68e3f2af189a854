"""The set phrases of army lists, in the languages that list builders write."""

import re


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(phrases), re.IGNORECASE)


ROLE = _any_of(
    r"hqs?|troops?|elites?|fast attack|heavy support|(?:dedicated )?transports?|flyers?",
    r"lords? of war|fortifications?|characters?|battleline|other datasheets|allies",
    r"(?:allied |other |auxiliary )?units?|auxiliary|faction terrain|regiments? of renown",
    r"epic hero(?:es)?",
    r"charaktere?|charaktermodelle|linientruppen|(?:andere|weitere|sonstige) datenblätter",
    r"personnages?|ligne|autres fiches techniques|transports? assignés?|unités alliées",
    r"personajes?|línea de batalla|otras hojas de datos|transportes? dedicados?",
    r"personaggi|linea di battaglia|altre schede tecniche",
)
GROUP = _any_of(
    r"attached units?(?: [0-9]+| [a-z])?|unités?(?: [0-9]+)? attachées?(?: [0-9]+)?",
    r"angeschlossene einheit(?:en| [0-9]+)?|unidad(?:es)? (?:adjunta|acoplada)s?(?: [0-9]+)?",
    r"unità aggregat[ae](?: [0-9]+)?|general['’]s regiment|r[ée]giment (?:[0-9]+|du général)",
)
"""A heading over units that fight together, whatever their roles."""

SUBTOTAL = _any_of(rf"sub-? ?total|(?:{ROLE.pattern}) (?:sub-?)?total|total (?:{ROLE.pattern})")
UNITS = r"(?:units?|unités?|einheiten|unidades|unità)\b"
LEADER = _any_of(
    r"\b(?:serge?ant|sgt|champion|nob|superior|exarch|leader|alpha|princeps|sybarite|hekatrix)$",
    r"\b(?:shas['’](?:ui|vre)|theyn|justicar|runtherd|sargento|sergente?)$",
)
"""The end of the name of a model that leads a squad."""
SQUAD = _any_of(r"\b(?:squad|squadron|mob|team|pack|brood|unit)\b|[^isu ]s$|z$")
"""A sign in a unit's name that it has several models."""

BATTLE_SIZE = _any_of(
    r"combat patrol|incursion|strike force|onslaught|battle size\b.*",
    r"kampfpatrouille|scharmützel|einsatzverband|streitmacht|ansturm|großangriff",
    r"patrouille|force de frappe|offensive",
    r"patrulla|incursión|fuerza de choque|embate|incursione|forza d['’]attacco",
)
ALLOWANCE = _any_of(
    r"(?:(?:points?|pts) )?(?:limit|remaining|left|unspent)(?: points)?\W{1,3}[0-9]",
    r"[0-9][0-9,.]{0,5} ?(?:points?|pts) (?:limit|remaining|left|unspent|spare)\W*$",
    r"(?:game size|(?:number of |total )?units|total models) ?: ?[0-9]{1,4}(?: ?p\w+)?$",
)
"""The start of a line whose number is neither a unit's cost nor the list's total."""
SETTINGS = _any_of(r"configuration|stratagems?|allegiance|game options|army configuration")
ENHANCEMENT = _any_of(r"(?:enhancements?|optimisations?|verbesserung(?:en)?|mejoras?) ?:")
TOTAL = _any_of(
    r"(?:(?:grand|army|list|points?|pts|in) )?total(?: army)?(?: (?:points|pts|cost))?",
    r"(?:army )?(?:points|pts)(?: used| spent)?|points d['’]armée|sum|summe|gesamt|totale",
    r"(?:gesamt)?punkte|puntos|punti",
)
FACTION = _any_of(
    r"factions?(?: keywords?| used| utilisées?)?|race|army|codex|allegiance|fraktion|facción"
)
LIST_NAME = _any_of(r"(?:list|army|roster) name")
CREDIT = _any_of(
    r"(?:exported|created|generated) (?:with|from|by) |export(?:é|iert|ado) |esportat[oa] ",
    r"cré[ée]+ avec |erstellt mit |(?:app|data)(?: version)?: |end of roster$|\[?https?://",
)
REMARK = _any_of(
    ENHANCEMENT.pattern,
    r"(?:warlord|detachments?|force dispositions?|show/hide options|drops|wounds) ?:",
    r"(?:categories|rules|selections|abilities|profiles?|unit|weapons?|psyker|psychic power) ?:",
    r"(?:wargear|equipment|transport|(?:ranged|melee) weapons|attached as|leader) ?:",
    r"(?:leading|supporting|attached to|led by)\b|[0-9]+ with |warlord$",
    r"(?:spell|prayer|manifestation) lore\b|battle tactics?\b",
)
"""The start of a line that says more about a unit or the army, and is neither unit nor model."""
CHAT = re.compile(r"\?|\b(?:me|my|we|you|your|thanks|cheers|please)\b", re.IGNORECASE)
"""What a message around a list says, and a unit's name hardly ever does."""
