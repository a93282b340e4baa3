"""The line above a campaign level's title, which follows from the level's name."""

from .tileset import Properties

ZONES = {
    "foundry": "The Foundry",
    "docks": "The Docks",
    "deeps": "The Deeps",
    "grid": "The Grid",
    "office": "Head Office",
}


def caption(level: str) -> Properties:
    zone, _, part = level.partition("-")
    if zone not in ZONES:
        return {}
    return {
        "zone": ZONES[zone] + (f", stage {part}" if part.isdigit() and zone != "office" else "")
    }
