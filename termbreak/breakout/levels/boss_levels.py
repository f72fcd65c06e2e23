"""A monster as a level."""

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.content.monsters import WEAK_SPOT, Monster
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import Level, Wall

PERKS_TO_DOUBLE = 8  # a player with so many meets twice the health


def boss_level(monster: Monster, perks_faced: int = 0) -> Level:
    """Its body stands at the left of the wall, and the fight shifts it from there."""
    rows = [row + [EMPTY] * (COLUMNS - len(row)) for row in monster.cells]
    cells = [cell.replace(WEAK_SPOT, "1") for row in rows for cell in row]
    wall = Wall("".join(cell[0] for cell in cells), "".join(cell[1:] or EMPTY for cell in cells))
    health = monster.health + monster.health * perks_faced // PERKS_TO_DOUBLE
    return Level(monster.name, "", wall, monster.par, monster.land, monster.name.lower(), health)


def fits(monster: Monster, wall: Wall) -> bool:
    """Whether it is what may be left of that monster: no brick is where its body has none."""
    body = boss_level(monster).wall
    if len(wall.bricks) != len(body.bricks) or wall.slides:
        return False
    return all(
        has == EMPTY or had != EMPTY for has, had in zip(wall.bricks, body.bricks, strict=True)
    )
