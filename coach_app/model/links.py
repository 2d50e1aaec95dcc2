"""The secret part of a link, and the short codes that people type."""

import hashlib
import re
import secrets

from ludo_core.game.errors import LudoError
from ludo_core.game.text import plain

CODE_LENGTH = 6
# No vowels, so that no word is spelt, and nothing that is taken for something else (0, 1, L).
_CODE_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXZ"
_SECRET = re.compile(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])")
_MAX_TYPED = 500


def new_secret() -> str:
    """128 random bits. In hex, because a chat app may cut a dash off the end of a link."""
    return secrets.token_hex(16)


def secret_in(text: str) -> str | None:
    """The secret in a link, or in a message that holds one."""
    found = _SECRET.search(plain(text[:_MAX_TYPED]))
    return found[0] if found else None


def digest(secret: str) -> str:
    """What is stored for a secret that a copy of the database must not give away."""
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """
    >>> read_code(" k7m-2qx. ")
    'K7M2QX'
    """
    code = "".join(filter(str.isalnum, plain(typed[:_MAX_TYPED]))).upper()
    if len(code) != CODE_LENGTH:
        raise LudoError(f"A code has {CODE_LENGTH} letters and numbers, such as K7M 2QX.")
    return code


def spaced(code: str) -> str:
    """
    >>> spaced("K7M2QX")
    'K7M 2QX'
    """
    return f"{code[:3]} {code[3:]}"
