"""The languages on this computer: a gettext file for each, named by its locale."""

import hashlib
import io
import logging
import struct
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from coach_app.languages.checks import fault_in
from ludo_core.files import replacing
from ludo_core.folders import cache_folder, data_folder
from ludo_core.words import ENGLISH, Language

SHIPPED = Path(__file__).parent / "catalogues"
_log = logging.getLogger(__name__)


def language(code: str | None) -> Language:
    """English, unless there is a catalogue for this one."""
    paths = code and code != ENGLISH.code and _catalogues(data_folder()).get(code)
    return _read(*paths) if paths else ENGLISH


def names() -> dict[str, str]:
    """What each language calls itself, by its code. This reads no catalogue."""
    return {code: _own_name(code) for code in (ENGLISH.code, *_catalogues(data_folder()))}


def first_known(tags: Iterable[str]) -> str | None:
    """The code for the first of a browser's or a link's tags that we have, as "es" for "es-MX"."""
    codes = {code.lower(): code for code in names()}
    wanted = (tag.lower().replace("-", "_") for tag in tags)
    found = (codes.get(tag) or codes.get(tag.partition("_")[0]) for tag in wanted)
    return next(filter(None, found), None)


@cache
def _own_name(code: str) -> str:
    name = Locale.parse(code).display_name or code
    return name[0].title() + name[1:]


@cache
def _catalogues(home: Path) -> dict[str, list[Path]]:
    """A file in the data folder comes first, so it can add a language or correct one."""
    found: dict[str, list[Path]] = {}
    for path in (*sorted((home / "languages").glob("*.po")), *SHIPPED.glob("*.[pm]o")):
        try:
            Locale.parse(path.stem)
        except (UnknownLocaleError, ValueError) as error:
            _log.error("%s cannot be used: %s", path.name, error)
        else:
            found.setdefault(path.stem, []).append(path)
    return dict(sorted(found.items()))


@cache
def _read(*paths: Path) -> Language:
    usable = []
    for path in paths:
        try:
            usable.append(_translations(path))
        except (OSError, PoFileError, ValueError) as error:
            _log.error("%s cannot be used: %s", path.name, error)
    for later in usable[1:]:
        usable[0].add_fallback(later)
    return Language(paths[0].stem, usable[0]) if usable else ENGLISH


def _translations(path: Path) -> GNUTranslations:
    """A faulty message is left out, and the terminal says why. A sound file is compiled once."""
    text = path.read_bytes()
    if path.suffix == ".mo":  # as the static site ships them
        return GNUTranslations(io.BytesIO(text))
    kept = cache_folder() / "compiled-languages" / f"{hashlib.sha256(text).hexdigest()[:16]}.mo"
    with suppress(OSError, ValueError, struct.error), kept.open("rb") as file:
        return GNUTranslations(file)
    catalogue = read_po(io.BytesIO(text), Locale.parse(path.stem), abort_invalid=True)
    faults = [(one, fault) for one in catalogue if one.id and (fault := fault_in(one))]
    for message, fault in faults:
        _log.error("%s, line %s: %s", path.name, message.lineno, fault)
        catalogue.delete(message.id, message.context)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    if not faults:
        with suppress(OSError), replacing(kept) as file:
            file.write(compiled.getvalue())
    return GNUTranslations(io.BytesIO(compiled.getvalue()))
