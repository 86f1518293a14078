"""A* for `astar test`. The reading and the printing are done: write search().

    astar test -- python3 search.py
    astar test --kind grid --moves 8 -- python3 search.py
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator
from typing import Callable, NamedTuple


def search(
    start: str,
    goal: str,
    neighbors: Callable[[str], list[tuple[str, float]]],
    h: Callable[[str], float],
) -> list[str] | None:
    """Return the cheapest path, with both its ends, or None if there is none.

    neighbors(node) lists (neighbor, cost) pairs, and h(node) is the estimate.
    To have your order checked too, print("take:", node) for each node that
    you take from the open set. Other lines that you print are passed over.
    """
    # A file with its own example needs none of this: astar test homework.py.
    # To test a function that has none, call it from here. Give it what it
    # expects, and return its path. For one in homework.py:
    #
    #     from homework import a_star
    #     return a_star(start, goal, neighbors, h)
    #
    # If it expects dictionaries, use GRAPH[node][neighbor], which is a cost,
    # and H[node]. Keep the rest of homework.py from running on import, by
    # putting it under `if __name__ == "__main__":`.
    raise NotImplementedError("write your search here")


# Nothing below needs to change. A grid becomes a graph of "row,column" names.

GRAPH: dict[str, dict[str, float]] = {}
H: dict[str, float] = {}


class Ends(NamedTuple):
    start: str
    goal: str


def read_graph(words: Iterator[str]) -> Ends:
    nodes, edges = int(next(words)), int(next(words))
    ends = Ends(next(words), next(words))
    for _ in range(nodes):
        node = next(words)
        GRAPH[node] = {}
        H[node] = int(next(words))
    for _ in range(edges):
        node, neighbor = next(words), next(words)
        GRAPH[node][neighbor] = int(next(words))
    return ends


def read_grid(words: Iterator[str]) -> Ends:
    rows, columns, moves, start_row, start_column, goal_row, goal_column = (
        int(next(words)) for _ in range(7)
    )
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    free = [cell for cell in cells if next(words) == "0"]
    steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
    steps += [(-1, 1), (1, 1), (1, -1), (-1, -1)]
    for r, c in free:
        # A diagonal move also needs the two cells beside it to be free.
        GRAPH[f"{r},{c}"] = {
            f"{r + dr},{c + dc}": math.hypot(dr, dc)
            for dr, dc in steps[:moves]
            if {(r + dr, c + dc), (r + dr, c), (r, c + dc)}.issubset(free)
        }
        short, long = sorted((abs(r - goal_row), abs(c - goal_column)))
        H[f"{r},{c}"] = long + short * (math.sqrt(2) - 1 if moves == 8 else 1)
    return Ends(f"{start_row},{start_column}", f"{goal_row},{goal_column}")


def main() -> None:
    words = iter(sys.stdin.read().split())
    read = read_graph if next(words) == "graph" else read_grid
    start, goal = read(words)
    path = search(start, goal, lambda n: list(GRAPH[n].items()), H.__getitem__)
    print("path:", *(path or ["none"]))


if __name__ == "__main__":
    main()
