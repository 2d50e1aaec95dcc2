"""The examples in the manual and in docstrings run, and the manual's links lead somewhere."""

import doctest
import re
from importlib import import_module
from urllib.parse import unquote, urlsplit

import pytest

from ludo_core import Game
from ludo_core.game.rules import OPTIONS, PRESETS
from ludo_core.players.levels import LEVELS
from tests.support.games import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PACKAGES = ("coach_app", "lessons", "ludo_core")
SOURCES = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
FENCED = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def text_of(path):
    return path.read_text(encoding="utf-8")


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def with_examples(paths):
    return [path for path in paths if re.search(r"^ *>>> ", text_of(path), re.MULTILINE)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", with_examples(PAGES), ids=name_of)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"^ *```.*", "", text_of(page), flags=re.MULTILINE)  # a fence is not output
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(verbose=False, optionflags=FLAGS).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("source", with_examples(SOURCES), ids=name_of)
def test_a_modules_examples_run(source):
    module = import_module(name_of(source).removesuffix(".py").replace("/", "."))
    failed, attempted = doctest.testmod(module, verbose=False, optionflags=FLAGS)
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_a_pages_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", text_of(page)))
    broken = []
    for link in re.findall(r"(?:\]\(|(?:src|href|srcset)=\")([^)\"\s]+)", prose):
        address = urlsplit(link)
        target = page.parent / unquote(address.path) if address.path else page
        if address.scheme:
            continue
        is_page = address.fragment and target.suffix == ".md"
        if not target.exists() or (is_page and address.fragment not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_rules_page_names_every_option_value_preset_and_level():
    values = [str(value).lower() for values in OPTIONS.values() for value in values]
    text = text_of(ROOT / "docs" / "rules.md")
    assert [
        name for name in [*OPTIONS, *values, *PRESETS, *LEVELS] if f"`{name}`" not in text
    ] == []


def test_the_record_on_the_rules_page_opens():
    (record,) = re.findall(r"^```text\n(.*?)```", text_of(ROOT / "docs" / "rules.md"), re.M | re.S)
    assert len(Game.from_record(record).throws) == 4
