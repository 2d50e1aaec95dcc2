"""`capture_search`, compiled from its own source, with arrays in place of its dictionaries."""

from queue import Empty, SimpleQueue

import numpy as np

from ludo_core.engine.jit import also_compiled, compiled_entry
from ludo_core.tactics import capture_search
from ludo_core.tactics.capture_search import MOST_CHILDREN, MOST_NODES, Graph, search
from ludo_core.tactics.chase import COMPILABLE, RANKS, Chase

_spare_graphs: SimpleQueue[Graph] = SimpleQueue()  # as many as have been in use at once

for _function in (*COMPILABLE, *capture_search.COMPILABLE):
    also_compiled(_function)


def chance(chase: Chase, most_nodes: int) -> float:
    """As `capture_search.chance`. A search that outgrows its arrays starts again in larger ones."""
    in_arrays = chase._replace(
        captures=np.array(chase.captures, np.int64),
        pair_captures=np.array(chase.pair_captures, np.int64),
    )
    try:
        graph = _spare_graphs.get_nowait()
    except Empty:
        graph = _new_graph(MOST_NODES)
    nodes = min(most_nodes, MOST_NODES)
    found, is_whole = _search(in_arrays, graph, nodes)
    _spare_graphs.put(graph)
    while not is_whole and nodes < most_nodes:
        nodes = min(10 * nodes, most_nodes)
        found, is_whole = _search(in_arrays, _new_graph(nodes), nodes)
    return found


def _new_graph(most_nodes: int) -> Graph:
    nodes = most_nodes + MOST_CHILDREN  # the last node expanded may go past the limit
    sizes = {"slots": 3 * nodes | 1, "edges": nodes * (MOST_CHILDREN + 1), "last_of_rank": RANKS}
    arrays = {name: np.zeros(sizes.get(name, nodes), np.int64) for name in Graph._fields}
    return Graph(**arrays)._replace(values=np.zeros(nodes))


@compiled_entry
def _search(chase: Chase, graph: Graph, most_nodes: int) -> tuple[float, bool]:
    return search(chase, graph, len(graph.slots), most_nodes)
