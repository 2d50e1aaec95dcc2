"""Each shipped language has every message, and says the same with it."""

import io
import re
from functools import cache
from gettext import c2py
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from coach_app.languages import known
from coach_app.languages.checks import fault_in
from coach_app.languages.extract import TEMPLATE
from tests.support.pseudo_language import SHIPPED

_FORM = re.compile(r" \| ([\w-]+): ")
_FIGURE = re.compile(r"(?<![\w{])\d\d+|\d+(?=\s?%)")  # one digit may be written as a word


@cache
def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def texts_of(part):
    return [part] if isinstance(part, str) else list(part)


def figures_in(text):
    without_values = re.sub(r"{.*?}", "", text)
    return set(_FIGURE.findall(re.sub(r"(?<=\d)[,.\s](?=\d{3})", "", without_values)))


def faults_of(catalogue, template):
    """Each as its kind, and its message or form."""
    ours = {(one.context, one.id): one for one in catalogue if one.id}
    wanted = {(one.context, one.id) for one in template if one.id}
    yield from (("missing", key) for key in wanted - set(ours))
    yield from (("unused", key) for key in (*(set(ours) - wanted), *catalogue.obsolete))
    plural_of = c2py(catalogue.plural_expr)
    asked, defined = set(), set()
    for key, message in ours.items():
        texts, english = texts_of(message.string), texts_of(message.id)
        if not all(texts):
            yield "missing", key
        elif message.fuzzy:
            yield "fuzzy", key
        elif fault_in(message) or figures_in(" ".join(texts)) != figures_in(" ".join(english)):
            yield "values", key
        else:
            for index, text in enumerate(texts):
                is_for_many = sum(plural_of(n) == index for n in range(100)) > 1
                if is_for_many and all("{count" in one for one in english) and "{count" not in text:
                    yield "values", key
                specs = (spec or "" for _, _, spec, _ in Formatter().parse(text))
                asked |= {spec for spec in specs if re.fullmatch(r"[^\W\d][\w-]*", spec)}
                defined |= set(_FORM.findall(text))
    yield from (("undefined form", form) for form in asked - defined)
    yield from (("unused form", form) for form in defined - asked)


def test_hindi_and_spanish_are_shipped():
    assert {"hi", "es"} <= set(SHIPPED)


@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_language_is_whole(code):
    """`test_source.py` holds the template to the source."""
    assert [*faults_of(read(known.SHIPPED / f"{code}.po"), read(TEMPLATE))] == []


@pytest.mark.parametrize(
    ("entry", "kinds"),
    [
        ('msgid "ENGLISH"\nmsgstr "{share:.0%} de 100 {colour}"', []),
        ("", ["missing"]),
        ('msgid "ENGLISH"\nmsgstr ""', ["missing"]),
        ('msgid "As it was"\nmsgstr "Como era"', ["missing", "unused"]),
        ('#~ msgid "ENGLISH"\n#~ msgstr "Nada"', ["missing", "unused"]),
        ('#, fuzzy\nmsgid "ENGLISH"\nmsgstr "{share:.0%} de 100 {colour}"', ["fuzzy"]),
        ('msgid "ENGLISH"\nmsgstr "{share:.0%} de 100"', ["values"]),
        ('msgid "ENGLISH"\nmsgstr "{share} de 100 {colour}"', ["values"]),
        ('msgid "ENGLISH"\nmsgstr "{share:.0%} de 10 {colour}"', ["values"]),
        ('msgid "ENGLISH"\nmsgstr "{share:.0%} de 100 {colour:odd}"', ["undefined form"]),
        ('msgid "ENGLISH"\nmsgstr "{share:.0%} de 100 {colour} | odd: nada"', ["unused form"]),
    ],
)
def test_each_kind_of_fault_is_found(entry, kinds):
    template, english = Catalog(), "{share:.0%} of 100 {colour}"
    template.add(english)
    catalogue = read_po(io.StringIO(entry.replace("ENGLISH", english)), "es")
    assert [kind for kind, _ in faults_of(catalogue, template)] == kinds
