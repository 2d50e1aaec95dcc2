"""`capture_search` and `misses`, compiled from their own source, with arrays for dictionaries."""

from queue import Empty, SimpleQueue

import numpy as np

from ludo_core.engine.compiler import also_compiled, compiled_entry
from ludo_core.tactics import capture_search, misses
from ludo_core.tactics.capture_search import MOST_CHILDREN, MOST_NODES, Graph, search
from ludo_core.tactics.chase import COMPILABLE, RANKS, Chase
from ludo_core.tactics.misses import CAPTURE_SETS, MOST_MOMENTS, Attempt, Walk, follow

_spare_graphs: SimpleQueue[Graph] = SimpleQueue()  # as many as have been in use at once

for _function in (*COMPILABLE, *capture_search.COMPILABLE, *misses.COMPILABLE):
    also_compiled(_function)


def chance(chase: Chase, most_nodes: int) -> float:
    """As `capture_search.chance`. A search that outgrows its arrays starts again in larger ones."""
    in_arrays, graph = _in_arrays(chase), _spare_graph()
    nodes = min(most_nodes, MOST_NODES)
    found, is_whole = _search(in_arrays, graph, nodes)
    _spare_graphs.put(graph)
    while not is_whole and nodes < most_nodes:
        nodes = min(10 * nodes, most_nodes)
        found, is_whole = _search(in_arrays, _new_graph(nodes), nodes)
    return found


def attempt(chase: Chase, most_nodes: int) -> Attempt:
    """As `misses.attempt`, with at most `MOST_NODES`."""
    graph, (keys, kept) = _spare_graph(), np.empty((2, MOST_MOMENTS), np.int64)
    walk = Walk(keys, kept, np.empty(MOST_MOMENTS), np.zeros(CAPTURE_SETS))
    found = _follow(_in_arrays(chase), graph, min(most_nodes, MOST_NODES), walk)
    _spare_graphs.put(graph)
    sets = np.flatnonzero(walk.misses > 0)
    return Attempt(found, dict(zip(sets.tolist(), walk.misses[sets].tolist(), strict=True)))


def _in_arrays(chase: Chase) -> Chase:
    return chase._replace(
        captures=np.array(chase.captures, np.int64),
        pair_captures=np.array(chase.pair_captures, np.int64),
    )


def _spare_graph() -> Graph:
    try:
        return _spare_graphs.get_nowait()
    except Empty:
        return _new_graph(MOST_NODES)


def _new_graph(most_nodes: int) -> Graph:
    nodes = most_nodes + MOST_CHILDREN  # the last node expanded may go past the limit
    sizes = {"slots": 3 * nodes | 1, "edges": nodes * (MOST_CHILDREN + 1), "last_of_rank": RANKS}
    arrays = {name: np.zeros(sizes.get(name, nodes), np.int64) for name in Graph._fields}
    return Graph(**arrays)._replace(values=np.zeros(nodes))


@compiled_entry
def _search(chase: Chase, graph: Graph, most_nodes: int) -> tuple[float, bool]:
    found, is_whole, _ = search(chase, graph, len(graph.slots), most_nodes)
    return found, is_whole


@compiled_entry
def _follow(chase: Chase, graph: Graph, most_nodes: int, walk: Walk) -> float:
    return follow(chase, graph, len(graph.slots), most_nodes, walk)
