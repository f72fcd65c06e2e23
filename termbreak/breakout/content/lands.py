"""The four lands of Javanest, in the order of the campaign. A level file names one by its key."""

LANDS = {
    "forest": "Whispering Forest",
    "catacombs": "Forgotten Catacombs",
    "castle": "Crimson Castle",
    "peaks": "Ashen Peaks",
}
