"""Render the art sources into a pack folder."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import actors, foundry

PARTS: dict[str, Callable[[Path], None]] = {"actors": actors.build, "foundry": foundry.build}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="render one part")
    parser.add_argument("--pack", type=Path, default=Path(__file__).parent.parent / "builtin")
    args = parser.parse_args()
    for name in [args.only] if args.only else PARTS:
        PARTS[name](args.pack)


main()
