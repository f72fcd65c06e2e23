"""The four lands of Javanest, in the order of the campaign. A level file names one by its key."""

LANDS = {
    "forest": "Whispering Forest",
    "catacombs": "Forgotten Catacombs",
    "castle": "Crimson Castle",
    "peaks": "Ashen Peaks",
}
LAND_LEVELS = 6  # in the campaign; the last is the land's monster


def land_of(stage: int) -> str:
    """The key of the land in which a stage of the campaign lies."""
    return [*LANDS][land_start(stage) // LAND_LEVELS]


def land_start(stage: int) -> int:
    """The first stage of a stage's land. Stages past the last land count as in it."""
    return min(stage // LAND_LEVELS, len(LANDS) - 1) * LAND_LEVELS
