"""One peer's DSatur on a DIMACS file, as a process of its own so that its memory can be measured.

Usage: graph_peers.py igraph|rustworkx FILE. Prints the colours, and the seconds of colouring alone.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

Edges = list[tuple[int, int]]
Colourer = Callable[[], Iterable[int]]


def igraph(vertices: int, edges: Edges) -> Colourer:
    graph = importlib.import_module("igraph").Graph(vertices, edges)
    return lambda: graph.vertex_coloring_greedy(method="DSATUR")


def rustworkx(vertices: int, edges: Edges) -> Colourer:
    library = importlib.import_module("rustworkx")
    graph = library.PyGraph()
    graph.add_nodes_from(range(vertices))
    graph.extend_from_edge_list(edges)
    strategy = library.ColoringStrategy.Saturation
    return lambda: library.graph_greedy_color(graph, strategy=strategy).values()


PEERS = {"igraph": igraph, "rustworkx": rustworkx}


def read(path: Path) -> tuple[int, Edges]:
    vertices, edges = 0, []
    with path.open() as lines:
        for kind, *fields in filter(None, map(str.split, lines)):
            if kind == "p":
                vertices = int(fields[1])
            elif kind == "e":
                edges.append((int(fields[0]) - 1, int(fields[1]) - 1))
    return vertices, edges


def main(peer: str, path: str) -> None:
    colour = PEERS[peer](*read(Path(path)))
    start = time.perf_counter()
    colouring = colour()
    seconds = time.perf_counter() - start
    print(json.dumps({"colours": len(set(colouring)), "seconds": seconds}))


if __name__ == "__main__":
    main(*sys.argv[1:])
