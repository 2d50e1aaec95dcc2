"""All that the coach can say, with real facts, in each language."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import product
from string import Formatter

import pytest

from ludo_core import analyse
from ludo_core.wording import detailed
from ludo_core.wording.advice import nudge, praise, told
from ludo_core.words import Language, Message
from ludo_core.words.messages import Sentence
from tests.support.games import at
from tests.support.pseudo_language import fresh_template, is_left_in_english
from tests.support.reason_samples import boards, offered, one_of_each_kind
from tests.support.walker import noting_facts

PLAIN_VOICE = ("ludo_core/wording/advice.py", "ludo_core/wording/sights.py")
FOUND_BY_PLAY_OUTS = (
    ("red=Y,Y,9,23 yellow=Y,Y,0,20 turn=yellow", 5),
    ("red=Y,0,19,26 yellow=0,34,56,56 turn=red", 3),
)


class Strict(Language):
    """It notes each form that is asked of a word which does not list it."""

    def __init__(self, language):
        super().__init__(language.code, language.translations)
        self.lacking = set()

    def form_of(self, translation, form):
        if form and f" | {form}: " not in translation:
            self.lacking.add((translation, form))
        return super().form_of(translation, form)


def sentences_in(text):
    return len(re.findall(r"[.!?।]+[”»]?(?:\s|$)", text))


def names_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def reasons():
    """The advice for each kind of reason, and the sentences that were made for it."""
    advice = []
    with noting_facts() as facts:
        for taught in one_of_each_kind([one for board in boards(1, 40) for one in offered(*board)]):
            advice += [told(taught).advice, told(taught, past=True).advice]
            nudge(taught)
            praise(taught)
        for text, die in FOUND_BY_PLAY_OUTS:
            for found, past in product(analyse(at(text), die), (False, True)):
                detailed.reasons(found, past=past)
    return advice, facts


@pytest.fixture(scope="module")
def uses(walked, reasons):
    """Each message's, by its file. One that never came up takes the facts of its neighbours."""
    met, seen, found = defaultdict(list), defaultdict(dict), defaultdict(list)
    for message in (*walked.facts, *reasons[1]):
        met[message.source.text].append(message.source)
    ours = [
        (place, one, *([one.id, ""] if isinstance(one.id, str) else one.id))
        for one in fresh_template()
        for place, _ in one.locations
        if place.startswith("ludo_core/wording/")
    ]
    places = {text: place for place, _, text, _ in ours}
    for text, sources in met.items():
        for source in sources:
            facts = {name: value for name, value in (source.values or {}).items() if value != ""}
            seen[places.get(text)] |= facts
            seen["anywhere"] |= facts
    for place, entry, text, plural in ours:
        facts = seen["anywhere"] | seen[place]
        # A value that nothing gave is a number, or the luck of the walk would decide this test.
        borrowed = {name: facts.get(name, facts["count"]) for name in names_in(text + plural)}
        sources = met[text] or [Sentence(text, borrowed, plural, entry.context or "")]
        if plural:
            sources = [*sources, *(counted(sources[0], count) for count in (1, 2, 6))]
        found[place] += map(Message, sources)
    return found


def counted(source, count):
    return replace(source, values=source.values | {"count": count})


def test_every_message_of_the_coach_is_worded_whole(uses, language):
    messages = [message for own in uses.values() for message in own]
    assert len(messages) > 500
    assert [one for one in messages if is_left_in_english(one, language)] == []
    said = (one.worded(language) for one in messages)
    assert [text for text in said if re.search(r"[{}|]|  |^$", text)] == []


def test_each_form_that_is_asked_of_a_word_is_listed(uses, walked, language):
    strict, shown = Strict(language), [text for text, _ in walked.texts]
    for message in (*shown, *walked.facts, *(one for own in uses.values() for one in own)):
        if isinstance(message, Message):
            message.worded(strict)
    assert strict.lacking == set()
    strict.form_of("Rojo | plural: rojos", "feminine")
    assert strict.lacking


def test_the_plain_voice_keeps_to_two_sentences(reasons, uses, language):
    counts = {said: sentences_in(said) for one in reasons[0] for said in [one.worded(language)]}
    assert max(counts.values()) == 2, max(counts, key=counts.get)
    parts = [message for place in PLAIN_VOICE for message in uses[place]]
    assert [one for one in parts if sentences_in(one.worded(language)) > sentences_in(one)] == []
