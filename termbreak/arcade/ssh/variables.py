"""A visit's environment variables. Except for `TERM`, a client only picks among fixed values."""

import re
from collections.abc import Mapping

ACCEPTED = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")
_TERM = r"[A-Za-z][A-Za-z0-9+._-]{0,39}"
_USUAL_TERM = "xterm-256color"


def checked(term: str, sent: Mapping[bytes, bytes]) -> dict[str, str]:
    # PuTTY and many phones say plain xterm, and have had 256 colours for years.
    known = re.fullmatch(_TERM, term) and term != "xterm"
    # Many clients send no locale at all, and nearly all of those draw UTF-8.
    locale = sent.get(b"LC_ALL") or sent.get(b"LC_CTYPE") or sent.get(b"LANG") or b"utf8"
    variables = {
        "TERM": term if known else _USUAL_TERM,
        "LANG": "C.UTF-8" if b"utf8" in locale.lower().replace(b"-", b"") else "C",
    }
    if sent.get(b"COLORTERM") in (b"truecolor", b"24bit"):
        variables["COLORTERM"] = "truecolor"
    if sent.get(b"NO_COLOR"):
        variables["NO_COLOR"] = "1"
    return variables
