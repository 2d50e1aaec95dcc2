"""What saved data costs: importing files, sound and swollen, and syncing a throw to the disk."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from coach_app.bench.app import sample_data
from coach_app.bench.figure import Figure, under
from coach_app.bench.speed import seconds_for
from coach_app.jobs.queue import run_to_end
from coach_app.store.database import FILE_NAME, Database
from coach_app.store.export import export_learner, import_learner
from coach_app.store.learners import Learners
from ludo_core.folders import data_folder
from ludo_core.game.errors import LudoError

_ACCENTS = "\u0301\u0316"  # out of order, which is what makes normalising them slow
# Below these, a ratio would measure the noise and the fixed costs.
_LEAST_SECONDS, _LEAST_MEGABYTES = 0.01, 1.0
_IN_PROPORTION = 15  # times, at ten times the size

_Swelling = Callable[[dict[str, Any], int], dict[str, Any]]  # from a sound game and a size


def _with_header(game: dict[str, Any], size: int) -> dict[str, Any]:
    record = game["record"].replace("red-name: ", "red-name: e" + _ACCENTS * (size // 2))
    return {"games": [game | {"record": record}]}


def _with_themes(game: dict[str, Any], size: int) -> dict[str, Any]:
    themes = {f"not a theme {number}": None for number in range(size)}
    return {"games": [game | {"review": {"accuracy": 1, "loss_by_theme": themes}}]}


_UPLOADS: dict[str, tuple[int, _Swelling]] = {
    "sound games": (20, lambda game, size: {"games": [game] * size}),
    "sound puzzle attempts": (
        2_000,
        lambda _, size: {"attempts": [{"puzzle": "a", "solved": True, "at": 1}] * size},
    ),
    "empty games": (75_000, lambda _, size: {"games": [{}] * size}),
    "empty puzzle attempts": (10_000, lambda _, size: {"attempts": [{}] * size}),
    "faulty themes": (10_000, _with_themes),
    "accents in a name": (40_000, lambda _, size: {"name": "e" + _ACCENTS * (size // 2)}),
    "accents in a record's header": (40_000, _with_header),
}


@contextmanager
def _scratch_learners(folder: Path | None = None) -> Iterator[Learners]:
    with TemporaryDirectory(dir=folder) as home, closing(Database(Path(home) / FILE_NAME)) as store:
        yield Learners(store)


def uploads(quick: bool) -> Iterator[Figure]:
    """Exports are imported at a usual size and at ten times it, both sound and swollen ones.

    Time is the processor's, and memory is the peak of Python's own objects. A time under 10 ms or a
    peak under 1 MB counts as that much when it is divided by.
    """
    with _scratch_learners() as learners:
        sample_data.play_whole_game(learners.current(), seed=1)
        sound = json.loads(run_to_end(export_learner(learners.current())).text())
        longest = 0.0
        for kind, (usual, swell) in _UPLOADS.items():
            size = usual // 5 if quick else usual
            files = [
                json.dumps(sound | swell(sound["games"][0], count), ensure_ascii=False).encode()
                for count in (size, 10 * size)
            ]
            (small, _, _), (large, step, outcome) = (_timed(learners, file) for file in files)
            longest = max(longest, step)
            what = f"importing {10 * size:,} {kind} against {size:,}"
            note = f"{large:.3f} s against {small:.3f} s; {outcome}"
            yield _in_proportion(f"{what}, time", large, max(small, _LEAST_SECONDS), note)
            small, large = (_peak_megabytes(learners, file) for file in files)
            note = f"{large:.1f} MB against {small:.1f} MB, for a file of {len(files[1]):,} bytes"
            yield _in_proportion(f"{what}, memory", large, max(small, _LEAST_MEGABYTES), note)
    yield under("the longest that any of those imports went without giving way", longest, 1, "s")


def _in_proportion(what: str, large: float, small: float, note: str) -> Figure:
    return under(what, large / small, _IN_PROPORTION, "times", note)


def _import(learners: Learners, file: bytes, report: Callable[[float], None]) -> str:
    try:
        run_to_end(import_learner(learners, file), report)
    except LudoError:
        return "refused"
    return "imported"


def _timed(learners: Learners, file: bytes) -> tuple[float, float, str]:
    """The processor's seconds in all, those of the longest step, and what became of the file."""
    times = [process_time()]
    outcome = _import(learners, file, lambda _: times.append(process_time()))
    times.append(process_time())
    return times[-1] - times[0], max(end - start for start, end in pairwise(times)), outcome


def _peak_megabytes(learners: Learners, file: bytes) -> float:
    """Tracing is slow, so it has a run of its own."""
    tracemalloc.start()
    try:
        _import(learners, file, lambda _: None)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def saving(quick: bool) -> Iterator[Figure]:
    """A finished game is saved again and again, on the disk that holds the data folder."""
    data_folder().mkdir(parents=True, exist_ok=True)
    with _scratch_learners(data_folder()) as learners:
        learner = learners.current()
        saved = [sample_data.play_whole_game(learner, seed=1)] * (50 if quick else 500)
        synced = 1_000 * median(seconds_for(learner.games.save, game) for game in saved)
        learners.database.rows("PRAGMA synchronous=NORMAL")
        unsynced = 1_000 * median(seconds_for(learner.games.save, game) for game in saved)
    note = f"{unsynced:.2f} ms without the sync"
    yield under("saving a throw and syncing it to the disk, median", synced, 20, "ms", note)
