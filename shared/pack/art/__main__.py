"""Render the art sources into their pack folders."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import actors, deeps, depot, docks, foundry, grid_zone, icon, office, starter, workshop

PACKS = Path(__file__).parent.parent

# What renders each part, and the pack that it belongs to.
PARTS: dict[str, tuple[Callable[[Path], None], str]] = {
    "actors": (actors.build, "builtin"),
    "depot": (depot.build, "builtin"),
    "foundry": (foundry.build, "builtin"),
    "docks": (docks.build, "builtin"),
    "deeps": (deeps.build, "builtin"),
    "grid": (grid_zone.build, "builtin"),
    "office": (office.build, "builtin"),
    "workshop": (workshop.build, "workshop"),
    "starter": (starter.build, "starter"),
    "icon": (icon.build, "../../deploy/desktop"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="render one part")
    parser.add_argument("--pack", type=Path, help="render into this folder instead")
    args = parser.parse_args()
    # One folder holds one pack.
    every = [name for name, (_, pack) in PARTS.items() if pack == "builtin" or not args.pack]
    for name in [args.only] if args.only else every:
        build, pack = PARTS[name]
        build(args.pack or PACKS / pack)


main()
