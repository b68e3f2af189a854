"""A campaign's map as the rows of a map sheet."""

from campaign import names
from campaign.exchange import map_sheet as sheet
from campaign.exchange.sheet_writing import Rows
from campaign.planet import Tile
from campaign.rules.position import Position


def map_rows(position: Position) -> Rows:
    """Every row is complete in itself, so any of them may be sorted or deleted."""
    headings = [column.name for column in sheet.COLUMNS]
    return [headings, *(_row(position, tile) for tile in position.planet.values())]


def left_out(position: Position) -> list[str]:
    """A notice of the empires that have no row to be named on."""
    planet = position.planet
    landless = [each.name for each in position.empires.values() if not planet.territory(each.id)]
    if not landless:
        return []
    return [f"The sheet leaves out empires that hold no tiles: {names.listed(landless)}."]


def _row(position: Position, tile: Tile) -> list[str]:
    cells = {
        sheet.TILE: str(tile.hex),
        sheet.NAME: tile.name,
        sheet.TERRAIN: tile.terrain,
        sheet.SITE: tile.site or "",
        sheet.BUILDING: tile.building or "",
        sheet.NOTE: tile.note,
        sheet.LAYOUT: position.planet.layout,
    }
    if tile.owner is not None:
        empire = position.empires[tile.owner]
        cells |= {
            sheet.OWNER: empire.name,
            sheet.RACE: empire.faction or empire.race,
            sheet.GRID_ROW: empire.race if empire.faction else "",
            sheet.PLAYER: empire.player,
            sheet.COLOUR: empire.colour,
            sheet.EMBLEM: empire.emblem,
        }
    return [str(cells.get(column, "")) for column in sheet.COLUMNS]
