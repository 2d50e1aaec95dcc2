"""Stored keys outlive any change to the list of presets."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

from ludo_core import Rules
from ludo_core.game.rules import OPTIONS, PRESETS
from tests.support.games import any_rules


@given(any_rules)
def test_a_key_reads_back(rules):
    assert Rules.parse(rules.key) == rules


@pytest.mark.parametrize(
    ("rules", "key"),
    [
        ("classic", "classic"),
        ("quick", "classic release=one_or_six tokens=2"),
        ("duel", "classic bonus_resets_sixes=true pairs=captured unused_six_rethrows=true"),
    ],
)
def test_stored_keys_keep_their_spelling(rules, key):
    assert Rules.parse(rules).key == key


def test_rules_that_version_1_0_could_write_keep_their_names():
    presets = ("classic", "quick", "duel")
    pairs = ("block", "captured", "wall", "pair_breaks")
    options = dict(list(OPTIONS.items())[:9], pairs=pairs)
    for values in product(*options.values()):
        rules = Rules(*values)
        assert rules.preset == min(presets, key=lambda name: len(rules.differences(PRESETS[name])))
    rules = Rules(2, "one_or_six", "wall", "none", capture_first=True)
    assert str(rules) == "quick pairs=wall safe_starts=none capture_first=true"


def test_a_new_preset_changes_the_name_but_not_the_key(monkeypatch):
    rules = Rules(pairs="wall")
    name, key = str(rules), rules.key
    monkeypatch.setitem(PRESETS, "walled", rules)
    assert (str(replace(rules)), replace(rules).key) == ("walled", key) != (name, key)
