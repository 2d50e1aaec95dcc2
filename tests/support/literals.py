"""Finding English that is written in the source without being marked for the catalogue.

`python -m tests.support.literals PATH...` lists it. A line that no learner reads may end in a
comment that begins "# English:" and says why.
"""

import ast
import re
import sys
from pathlib import Path

from tests.support.games import ROOT

# What only a terminal, a contributor or a lesson's author reads.
ENGLISH_ONLY = (
    "coach_app/bench/",
    "coach_app/cli/",
    "coach_app/languages/",
    "coach_app/server/announce.py",
    "coach_app/server/launch.py",
    "coach_app/jobs/child_process.py",
    "coach_app/jobs/engine_process.py",
    "coach_app/site/build/",
    "coach_app/site/engine.py",
    "lessons/tools/",
    "lessons/catalogue.py",
    "lessons/rehearsal.py",
    "ludo_core/engine/",
    "ludo_core/method/lines.py",
    "ludo_core/tools/",
)
MARKED = {"say": 1, "template": 1, "say_count": 2, "template_count": 2, "say_term": 2}
FOR_PROGRAMMERS = re.compile(r"(Value|Type|Runtime|Key|Assertion)Error|TypeVar|compile|getLogger")
PROSE = re.compile(
    r"^\W*[A-Z][a-z]+(?![\w-]*[A-Z_])|[a-z']{2}[,.:]? [a-z]{2}|^ [a-z]{2,}|^[a-z]{2,} $"
)
NOT_PROSE = re.compile(
    r"\b(SELECT|FROM|WHERE|PRAGMA|UPDATE|CREATE|INSERT|AND|ORDER BY|SET)\b|<\w|\w=[\w'\"]"
    # Columns, fonts, rows of a picture, cookies and scripts.
    r"|^\w+(, \w+)*, \w+_\w+|sans-serif|^[\w> +*-]+  [\w> +*-]+$|^; \w+$|\bimport\("
)


def unmarked(path):
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()

    def walk(node):
        if isinstance(node, ast.Assert) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        ):
            return
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            return
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call):
            if FOR_PROGRAMMERS.search(called := ast.unparse(node.func)):
                return
            if re.search(r"\b(execute|executemany|executescript)$", called):
                return
            written = node.args[: MARKED.get(called, 0)]
            children = [c for c in children if not (c in written and isinstance(c, ast.Constant))]
        if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
            is_excused = "# English:" in lines[node.end_lineno - 1]
            if PROSE.search(text) and not (NOT_PROSE.search(text) or is_excused):
                yield node.lineno, text
        for field in ("annotation", "returns"):
            children = [child for child in children if child is not getattr(node, field, None)]
        for child in children:
            yield from walk(child)

    return walk(ast.parse(source))


def english_in(*places):
    paths = [
        one for place in places for one in ([place] if place.is_file() else place.rglob("*.py"))
    ]
    named = {path.resolve().relative_to(ROOT).as_posix(): path for path in sorted(paths)}
    return [
        f"{name}:{line}: {text[:70]!r}"
        for name, path in named.items()
        if not name.startswith(ENGLISH_ONLY)
        for line, text in unmarked(path)
    ]


_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"([^"\n]*)"|`([^`]*)`', re.DOTALL)
_SCRIPT_PROSE = re.compile(r"\b[A-Z][a-z]+\b|[a-z0'][,.:]? [a-z]")
# Keys' names, classes, selectors and styles.
_SCRIPT_CODE = re.compile(r"^(Enter|Escape|Space)$|\blc[ -]|^[a-z]+(, [\w\[\]=]+)+$|\(|\|")


def english_in_script(source):
    source = re.sub(r'new Error\(.*\)|kind === "\w+"', "", source)
    texts = (quoted or filled for quoted, filled in _COMMENT_OR_STRING.findall(source))
    texts = (re.sub(r"\$\{[^}]*\}", "0", text) for text in texts)
    return [text for text in texts if _SCRIPT_PROSE.search(text) and not _SCRIPT_CODE.search(text)]


if __name__ == "__main__":
    print(*english_in(*map(Path, sys.argv[1:])), sep="\n")
