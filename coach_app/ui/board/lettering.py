"""Words that plotly draws. It never wraps them, so they are fitted once their language is known."""

from dataclasses import dataclass
from html import escape

from coach_app.model.letters import cut_short
from ludo_core.words import Language, Message


@dataclass(frozen=True, slots=True)
class _Lettering:
    text: str
    room: int
    is_cut: bool

    def worded(self, language: Language, form: str) -> str:
        text = self.text.worded(language) if isinstance(self.text, Message) else self.text
        if self.is_cut and len(text) > self.room:
            text = cut_short(text, self.room - 1) + "…"
        markup = escape(text, quote=False)
        if len(text) <= self.room:
            return markup
        return f'<span style="font-size:{100 * self.room // len(text)}%">{markup}</span>'


def cut_to(text: str, letters: int) -> Message:
    return Message(_Lettering(text, letters, is_cut=True))


def shrunk_to(text: str, letters: int) -> Message:
    """In type so small that it takes the room of so many letters."""
    return Message(_Lettering(text, letters, is_cut=False))
