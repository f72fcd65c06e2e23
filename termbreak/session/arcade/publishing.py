"""The rules for putting a level on an arcade's shelf, and for taking it off."""

from collections.abc import Collection

from termbreak.breakout.levels.code import CodeError, code_of, level_of
from termbreak.breakout.setup import layout_hash
from termbreak.breakout.wall import Level
from termbreak.display.text import printable, width
from termbreak.storage.arcade.shelf_file import (
    ADOPTED,
    NO_CODE,
    PUBLISHED,
    WITHDRAWN,
    Publication,
    Publications,
)

MOST_EACH = 20  # of one player's, on the shelf at a time
MOST_EVER = 500  # of one player's, with those withdrawn, whose lines stay
MOST_LEVELS = 5000
LONGEST_NAME = 30  # cells
LONGEST_CODE = 1500  # characters
ALREADY_THERE = "This level is on the shelf already."


class Unpublishable(Exception):
    """Why a level is not published, in words for the player."""


def publication_of(level: Level, player: str) -> Publication:
    """A copy without its author, for whom the player's mark stands. Raises Unpublishable."""
    name = " ".join(printable(level.name).split())
    if not (0 < width(name) <= LONGEST_NAME and len(name) <= 2 * LONGEST_NAME):
        raise Unpublishable(f"Give it a name of 1 to {LONGEST_NAME} characters, with Ctrl-D.")
    code = code_of(level._replace(name=name, author=""))
    if len(code) > LONGEST_CODE:
        raise Unpublishable(f"It is too large: its code is over {LONGEST_CODE:,} characters.")
    try:
        copy = level_of(code)
    except CodeError as error:
        raise Unpublishable(f"It cannot be played: {error}") from error
    if not (copy.boss or copy.wall.reachable()):
        raise Unpublishable("It cannot be played: every brick is sealed behind walls.")
    return Publication(layout_hash([copy]), player, PUBLISHED, code, copy.name)


def replaced_by(new: Publication, shelf: Publications, marks: Collection[str]) -> list[Publication]:
    """The versions that would leave the shelf. `marks` are the player's. Raises Unpublishable."""
    same = shelf.get(new.layout)
    if same and same.on_shelf and (same.player not in marks or same.code == new.code):
        raise Unpublishable(ALREADY_THERE)
    if same and same.player not in marks:
        raise Unpublishable("Someone else published this level, and has withdrawn it.")
    own = [it for it in shelf.values() if it.player in marks]
    shown = [it for it in own if it.on_shelf]
    earlier = [it for it in shown if it is same or it.name.casefold() == new.name.casefold()]
    if len(shown) - len(earlier) >= MOST_EACH:
        raise Unpublishable(f"You have {MOST_EACH} on the shelf. Withdraw one in Level Packs.")
    if not same and len(own) >= MOST_EVER:
        raise Unpublishable(
            f"You have published {MOST_EVER} levels, which is all that a player may."
        )
    if not earlier and sum(it.on_shelf for it in shelf.values()) >= MOST_LEVELS:
        raise Unpublishable(f"The shelf is full, with {MOST_LEVELS:,} levels.")
    return earlier


def put_on(shelf: Publications, new: Publication, marks: Collection[str], has_table: bool) -> None:
    """Raises Unpublishable."""
    earlier = replaced_by(new, shelf, marks)
    same = shelf.get(new.layout)
    adopted = same.state == ADOPTED if same else has_table
    for publication in earlier:
        take_off(shelf, publication.layout, marks)
    shelf.pop(new.layout, None)  # so that it comes last
    shelf[new.layout] = new._replace(state=ADOPTED) if adopted else new


def take_off(shelf: Publications, layout: str, marks: Collection[str]) -> None:
    """The line that stays is what hides the level's tables."""
    publication = shelf.get(layout)
    if not (publication and publication.player in marks):
        return
    if publication.state == ADOPTED:
        del shelf[layout]
    else:
        shelf[layout] = publication._replace(state=WITHDRAWN, code=NO_CODE)
