"""The codes that link a key or invite a member."""

import re
import secrets

# Of two characters that look alike, such as 0 and O or 5 and S, it has neither.
_ALPHABET = "3479ACDEFHJKMNPRTWXY"
_GROUPS, _GROUP_LENGTH = 3, 4  # which makes 4 * 10**15 codes


def new_code() -> str:
    groups = (
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    return "-".join(groups)


def plain_code(typed: str) -> str:
    """The same for any letter case, with dashes or without."""
    return re.sub(r"[^A-Z0-9]", "", typed.upper())


def has_code(text: str) -> bool:
    return bool(re.search(f"[{_ALPHABET}]{{{_GROUPS * _GROUP_LENGTH}}}", plain_code(text)))
