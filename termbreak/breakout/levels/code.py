"""A level as one word, to paste into a message. docs/levels.md has the format."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from termbreak.breakout.levels.text import LevelError, parse_levels
from termbreak.breakout.levels.writer import level_lines
from termbreak.breakout.wall import Level

VERSION = 1
LONGEST = 4000  # characters; the largest level that can be written takes under 3,000
_LONGEST_TEXT = 10_000  # bytes
_CODE = re.compile(r"tb([0-9]{1,4})_([A-Za-z0-9_-]*)")


class CodeError(Exception):
    """Why a code cannot be used, in words for whoever pasted it."""


def looks_like_code(text: str) -> bool:
    return re.match(r"\s*tb[0-9]{1,4}_", text) is not None


def code_of(level: Level) -> str:
    """zlib ends its stream with a checksum."""
    text = "\n".join(it if ":" in it else " ".join(it.split()) for it in level_lines(level))
    packed = urlsafe_b64encode(zlib.compress(text.encode("utf-8", "replace"), 9))
    return f"tb{VERSION}_{packed.decode().rstrip('=')}"


def level_of(code: str) -> Level:
    """White space is passed over, and so are the marks with which mail quotes a line."""
    if len(code) > 4 * LONGEST or len(word := re.sub(r"[\s>]", "", code)) > LONGEST:
        raise CodeError(f"this level code is too long: none has more than {LONGEST:,} characters")
    if not (found := _CODE.fullmatch(word)):
        raise CodeError("this is not a level code: one is tb1_ and then letters, digits, - and _")
    if int(found[1]) != VERSION:
        raise CodeError("this level code is from a newer termbreak; upgrade to open it")
    try:
        levels = parse_levels(_unpacked(found[2]))
    except LevelError as error:
        raise CodeError(f"this level code holds no level that can be played ({error})") from error
    if len(levels) > 1:
        raise CodeError("this level code holds more than one level")
    return levels[0]


def _unpacked(letters: str) -> str:
    stream, whole = zlib.decompressobj(), len(letters) - (len(letters) % 4 == 1)
    try:
        text = stream.decompress(urlsafe_b64decode(letters[:whole] + "=="), _LONGEST_TEXT)
    except zlib.error as error:
        raise CodeError("this level code has been changed: copy it again") from error
    if stream.unconsumed_tail:
        raise CodeError(f"this level code is too large: it unpacks past {_LONGEST_TEXT:,} bytes")
    if not stream.eof:
        raise CodeError("this level code is cut short: copy all of it, in quotes if it has spaces")
    if stream.unused_data or whole < len(letters):
        raise CodeError("this level code has something after its end: copy it again")
    return text.decode("utf-8", "replace")
