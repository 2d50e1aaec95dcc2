"""Whether a translation can stand in for its English."""

from string import Formatter

from babel.messages import Message


def fault_in(message: Message) -> str:
    """Empty if there is none. A plural's form may leave out `{count}`, as "once" does."""
    wanted = set().union(*map(_names, _texts(message.id)))
    figures = set().union(*map(_figures, _texts(message.id)))
    optional = {"count"} if message.pluralizable else set()
    for text in filter(None, _texts(message.string or "")):
        try:
            found = _names(text)
        except ValueError:
            return f"a brace is not closed in “{text}”"
        if different := (found ^ wanted) - optional or _figures(text) ^ figures:
            return f"“{text}” and its English do not both have {{{min(different)}}}"
    return ""


def _texts(part: str | tuple[str, ...] | list[str]) -> list[str]:
    return [part] if isinstance(part, str) else list(part)


def _names(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _figures(text: str) -> set[str]:
    """The values whose format changes what they say, as ".0%" does."""
    parts = Formatter().parse(text)
    return {f"{name}:{spec}" for _, name, spec, _ in parts if spec and set(spec) & set(".%+")}
