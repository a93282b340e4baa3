"""Turn a plan's marks into map objects.

    S start       F checkpoint   D door     o coin     + heart    L life
    b beetle      w welder       s sentry   k boiler   K boss
    d drone that flies level     v drone that flies up and down
    ? hint        MMM mover      $ coin in a secret

From left to right, each hint takes the next `hint TEXT` note, each mover the next
`mover COLUMNS ROWS SPEED` note, and each door the next `door [LEVEL]` note.
"""

from .plan import Plan
from .tileset import TILE, Properties
from .tmx import Actor

PLAIN = {"S": "start", "F": "checkpoint", "o": "coin", "$": "coin", "+": "heart", "L": "life"}
STANDING = {"s": "sentry", "k": "boiler", "K": "boss"}
WALKING = {"b": "beetle", "w": "welder"}

# How many cells a patrol strays from its mark, at most.
BEAT = 3


def actors(plan: Plan, solid: str, floor: str) -> list[Actor]:
    """Every object, from left to right; `solid` marks block the way and `floor` marks bear weight."""
    found = []

    def add(kind: str, x: int, y: int, properties: Properties) -> None:
        found.append(Actor(kind, x * TILE + TILE // 2, (y + 1) * TILE, properties))

    for x, y in plan.cells("".join(PLAIN)):
        add(PLAIN[plan.at(x, y)], x, y, {})
    for x, y in plan.cells("".join(STANDING)):
        add(STANDING[plan.at(x, y)], x, y, {"facing": "left"})
    for x, y in plan.cells("".join(WALKING)):
        add(WALKING[plan.at(x, y)], x, y, _beat(plan, x, y, solid + "^", floor))
    for x, y in plan.cells("d"):
        add("drone", x, y, _beat(plan, x, y, solid + "|", None) | {"dx": -1, "dy": 0})
    for x, y in plan.cells("v"):
        add("drone", x, y, {"facing": "left", "dx": 0, "dy": 1})
    for (x, y), text in zip(plan.cells("?"), plan.texts("hint"), strict=True):
        add("hint", x, y, {"text": text})
    for (x, y), level in zip(plan.cells("D"), plan.texts("door"), strict=True):
        add("door", x, y, {"to": level} if level else {})
    for (columns, y), text in zip(plan.runs("M"), plan.texts("mover"), strict=True):
        dx, dy, speed = map(int, text.split())
        path: Properties = {"dx": dx * TILE, "dy": dy * TILE, "speed": speed}
        found.append(Actor("mover", columns[0] * TILE, y * TILE, path, (len(columns) * TILE, TILE)))
    return sorted(found, key=lambda actor: (actor.x, actor.y))


def _beat(plan: Plan, x: int, y: int, blocks: str, floor: str | None) -> Properties:
    def border(step: int) -> int:
        end = x
        while (
            abs(end - x) < BEAT
            and plan.at(end + step, y) not in blocks
            and (floor is None or plan.at(end + step, y + 1) in floor)
        ):
            end += step
        return end * TILE + TILE // 2 - step * 2

    return {"facing": "left", "left": border(-1), "right": border(1)}
