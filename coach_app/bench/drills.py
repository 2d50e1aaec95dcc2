"""How long a drill waits for its board."""

import time
from collections.abc import Iterator
from itertools import product
from statistics import fmean, quantiles

from coach_app.bench.figure import Figure, at_least, under
from coach_app.jobs.engine_process import load_engine
from coach_app.jobs.queue import run_to_end
from coach_app.model.drill import EXCEPTIONS
from coach_app.services.drills import drawing
from lessons.path import lines_under
from ludo_core.game.rules import PRESETS


def drawing_boards(quick: bool) -> Iterator[Figure]:
    """Boards are drawn for each line and for exceptions under each preset, for a learner at the
    first stage, and timed by the processor.
    """
    load_engine()
    seconds, found = [], []
    for rules in PRESETS.values():
        topics = (*(line.id for line in lines_under(rules)), EXCEPTIONS)
        for topic, seed in product(topics, range(1 if quick else 3)):
            began = time.process_time()
            found.append(run_to_end(drawing.draw(topic, rules, 1, seed)) is not None)
            seconds.append(time.process_time() - began)
    cuts, note = quantiles(seconds, n=20, method="inclusive"), f"{len(found)} boards"
    yield under("drawing a drill's board, median", cuts[9], 0.25, "s", note)
    yield under("drawing a drill's board, 95th percentile", cuts[-1], 2, "s", note)
    yield at_least("drills for which a board was found", 100 * fmean(found), 99, "%", note)
