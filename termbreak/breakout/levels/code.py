"""A level as one word, to paste into a message. docs/levels.md has the format."""

import re
import unicodedata
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from itertools import product
from math import ceil

from termbreak.breakout.levels.lbreakout import is_lbreakout
from termbreak.breakout.levels.text import LevelError, parse_levels
from termbreak.breakout.levels.writer import level_lines
from termbreak.breakout.wall import Level

VERSION = 1
LONGEST = 4000  # characters; the largest level that can be written takes under 3,000
_LONGEST_TEXT = 10_000  # bytes
_LONGEST_MESSAGE = 4 * LONGEST  # characters around and within a code

_LETTER = re.compile(r"[A-Za-z0-9_-]")
_PREFIX = r"(?<![A-Za-z0-9/])[Tt][Bb]([0-9]{1,4})"
_START = re.compile(rf"{_PREFIX}_")
# zlib's header is eN or eJ in Base64. Markdown may have taken the underscore for italics.
_SURE_START = rf"{_PREFIX}_?e[JN][^\s.]{{8}}"
_OPENS_WITH_CODE = re.compile(r"""[\s`'"“”„‘’«»‹›<>(\[*_~|]*[Tt][Bb][0-9]{1,4}_""")
# A level file may quote a code in a comment, a name or an author.
_LINE_WITH_CODE = re.compile(
    rf"^(?![^\S\n]*(?i:name|author)\s*[:=])[^#\r\n]*?{_SURE_START}", re.MULTILINE
)
_CODE_WITHOUT_START = re.compile(r"(?=.*[A-Z])(?=.*[a-z])(?=.*[0-9])[A-Za-z0-9_-]{40,}")
_HYPHENS = dict.fromkeys(map(ord, "\N{HYPHEN}\N{FIGURE DASH}\N{MINUS SIGN}"), "-")
_DASHES = {ord("\N{HORIZONTAL BAR}"): "\N{EM DASH}"}
_DASH_MEANINGS = ("--", "---", "-")  # programs differ in which they turn into which dash


class CodeError(Exception):
    """Why a code cannot be used, in words for whoever pasted it."""


def looks_like_code(text: str) -> bool:
    """Whether it is meant as a code, be it damaged or within a message. No level file is."""
    if is_lbreakout(text):
        return False
    message = _without_markup(text[:_LONGEST_MESSAGE])
    return bool(
        _OPENS_WITH_CODE.match(message)
        or _LINE_WITH_CODE.search(message)
        or _CODE_WITHOUT_START.fullmatch(message.strip())
    )


def code_of(level: Level) -> str:
    """zlib ends its stream with a checksum."""
    text = "\n".join(it if ":" in it else " ".join(it.split()) for it in level_lines(level))
    packed = urlsafe_b64encode(zlib.compress(text.encode("utf-8", "replace"), 9))
    return f"tb{VERSION}_{packed.decode().rstrip('=')}"


def level_of(code: str) -> Level:
    """The level in a code, which may have been through a chat or mail program.

    Whatever cannot be part of a code is passed over. The checksum shows whether that was right.
    """
    try:
        levels = parse_levels(_unpacked_with_dashes(_after_prefix(code)))
    except LevelError as error:
        raise CodeError(f"this level code holds no level that can be played ({error})") from error
    if len(levels) > 1:
        raise CodeError("this level code holds more than one level")
    return levels[0]


def _without_markup(text: str) -> str:
    """Without Markdown's escapes and invisible characters, and with plain letters and hyphens."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_HYPHENS | _DASHES)
        text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    return re.sub(r"\\+(?=[^A-Za-z0-9])", "", text)


def _after_prefix(code: str) -> str:
    message = _without_markup(code[:_LONGEST_MESSAGE])
    start = _START.search(message)
    body = message[start.end() :] if start else ""
    if len(code) > _LONGEST_MESSAGE or len(_LETTER.findall(body)) > LONGEST:
        raise CodeError(f"this level code is too long: none has more than {LONGEST:,} characters")
    if re.search(r"[\x00-\x08\x0e-\x1f]", body):
        raise CodeError("this is not a level code: one is tb1_ and then letters, digits, - and _")
    if not start:
        raise CodeError(
            "this level code has lost the tb1_ at its start: copy all of it, and send it "
            "between backticks, where a chat program leaves _ alone"
        )
    if int(start[1]) != VERSION:
        raise CodeError("this level code is from a newer termbreak; upgrade to open it")
    if re.search(_SURE_START, body):
        raise CodeError("there is more than one level code here: give one at a time")
    return body


def _unpacked_with_dashes(body: str) -> str:
    """Each meaning of a dash is tried. If none is right, the likeliest gives the error."""
    readings = [
        body.replace("\N{EN DASH}", short).replace("\N{EM DASH}", long)
        for short, long in product(_DASH_MEANINGS, repeat=2)
    ]
    for reading in dict.fromkeys(readings):
        with suppress(CodeError):
            return _unpacked(reading)
    return _unpacked(readings[0])


def _unpacked(body: str) -> str:
    """The stream knows where it ends, so words may follow it."""
    found = list(_LETTER.finditer(body))
    letters = "".join(it[0] for it in found)
    stream, whole = zlib.decompressobj(), len(letters) - (len(letters) % 4 == 1)
    packed = urlsafe_b64decode(letters[:whole] + "==")
    try:
        text = stream.decompress(packed, _LONGEST_TEXT)
    except zlib.error as error:
        raise CodeError("this level code has been changed: copy it again") from error
    if stream.unconsumed_tail and not stream.eof:
        raise CodeError(f"this level code is too large: it unpacks past {_LONGEST_TEXT:,} bytes")
    if not stream.eof:
        raise CodeError("this level code is cut short: copy all of it, in quotes if it has spaces")
    letters_used = ceil((len(packed) - len(stream.unused_data)) * 4 / 3)
    if re.match(r"[A-Za-z0-9]", body[found[letters_used - 1].end() :]):
        raise CodeError("this level code has something after its end: copy it again")
    return text.decode("utf-8", "replace")
