"""A tileset whose frames may differ in length, and which can cut up drawings made to measure."""

from collections.abc import Sequence

from ..maps.canvas import Canvas
from ..maps.tileset import TILE, Stamp, Tileset


class Sheet(Tileset):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._cuts: dict[str, int] = {"." * TILE * TILE: 0}

    def timed(self, frames: Sequence[tuple[Canvas, int]]) -> Stamp:
        """Add an animation, given each frame with its milliseconds."""
        stamp = self.add([art for art, _ in frames])
        for gid in stamp.gids.values():
            if steps := self._animations.get(gid - 1):
                steps[:] = [(tile, ms) for (tile, _), (_, ms) in zip(steps, frames, strict=True)]
        return stamp

    def loose(self, art: Canvas) -> Stamp:
        """Add a large, sparse drawing tile by tile, keeping one of each tile that recurs."""
        width, height = art.width // TILE, art.height // TILE
        gids = {}
        for y in range(height):
            for x in range(width):
                cut = art.crop(x * TILE, y * TILE, TILE, TILE)
                key = "".join(map("".join, cut.rows))
                if key not in self._cuts:
                    self._cuts[key] = self.add(cut).gid()
                if self._cuts[key]:
                    gids[x, y] = self._cuts[key]
        return Stamp(width, height, gids)
