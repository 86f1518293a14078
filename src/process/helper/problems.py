"""Problems as plain data, and the texts in which astar sends and reads them."""

from __future__ import annotations

import heapq
import math
from typing import Any, NamedTuple, Union

Node = Any  # a name, a number or a cell
Cell = tuple[int, int]  # row and column
WALL, FLOOR = 0, 1  # a cell holds the cost of entering it


class Graph(NamedTuple):
    edges: dict[Node, list[tuple[Node, float]]]  # every node is a key
    h: dict[Node, float]
    start: Node
    goal: Node

    def cost(self, source: Node, target: Node) -> float:
        return min((c for to, c in self.edges.get(source, []) if to == target), default=math.inf)

    def renamed(self, names: dict[Node, Node]) -> Graph:
        edges = {names[u]: [(names[v], c) for v, c in out] for u, out in self.edges.items()}
        h = {names[node]: value for node, value in self.h.items()}
        return Graph(edges, h, names[self.start], names[self.goal])

    def two_way(self) -> Graph:
        edges = {node: list(out) for node, out in self.edges.items()}
        for source, out in self.edges.items():
            for target, cost in out:
                if (source, cost) not in edges[target]:
                    edges[target].append((source, cost))
        return self._replace(edges=edges)

    def true_costs(self) -> dict[Node, float]:
        """The cheapest cost to the goal, from each node that can reach it."""
        into: dict[Node, list[tuple[Node, float]]] = {node: [] for node in self.edges}
        for source, out in self.edges.items():
            for target, cost in out:
                into[target].append((source, cost))
        costs: dict[Node, float] = {}
        frontier, count = [(0.0, 0, self.goal)], 0
        while frontier:
            cost, _, node = heapq.heappop(frontier)
            if node not in costs:
                costs[node] = cost
                for source, step in into[node]:
                    count += 1
                    heapq.heappush(frontier, (cost + step, count, source))
        return costs


class Grid(NamedTuple):
    cells: list[list[int]]
    start: Cell
    goal: Cell

    @property
    def size(self) -> Cell:
        return len(self.cells), len(self.cells[0])

    def at(self, cell: Cell) -> int:
        is_inside = 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]
        return self.cells[cell[0]][cell[1]] if is_inside else WALL

    def padded(self, size: Cell, border: int) -> Grid:
        """Walls fill it out to the size, below and to the right, and then go round it."""
        rows, columns = (range(-border, side + border) for side in size)
        start, goal = ((r + border, c + border) for r, c in (self.start, self.goal))
        return Grid([[self.at((r, c)) for c in columns] for r in rows], start, goal)

    def upside_down(self) -> Grid:
        start, goal = (
            (self.size[0] - 1 - r, self.size[1] - 1 - c) for r, c in (self.start, self.goal)
        )
        return Grid([row[::-1] for row in self.cells[::-1]], start, goal)

    def transposed(self) -> Grid:
        cells = [list(column) for column in zip(*self.cells)]
        return Grid(cells, (self.start[1], self.start[0]), (self.goal[1], self.goal[0]))


Problem = Union[Graph, Grid]


def drawn_graph(edges: str, **h: float) -> Graph:
    """From a text such as "SA2 AG3". The start is S and the goal is G."""
    out: dict[Node, list[tuple[Node, float]]] = {"S": []}
    for edge in edges.split():
        out.setdefault(edge[0], []).append((edge[1], int(edge[2:])))
        out.setdefault(edge[1], [])
    out["G"] = out.pop("G", [])
    return Graph(out, {node: h.get(node, 0) for node in out}, "S", "G")


def drawn_grid(*rows: str) -> Grid:
    cells = [[WALL if mark == "#" else FLOOR for mark in row] for row in rows]
    marks = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    return Grid(cells, marks["S"], marks["G"])


def read_problem(text: str) -> Problem:
    """Reads what `astar test` sends to any program. A cell above 1 is terrain of that cost."""
    (kind, count, *_), ends, *lines = (line.split() for line in text.splitlines())
    if kind == "grid":
        cells = [[{0: FLOOR, 1: WALL}.get(int(v), int(v)) for v in line] for line in lines]
        return Grid(cells, (int(ends[0]), int(ends[1])), (int(ends[2]), int(ends[3])))
    h = {name: plain_number(float(value)) for name, value in lines[: int(count)]}
    edges: dict[Node, list[tuple[Node, float]]] = {name: [] for name in h}
    for source, target, cost in lines[int(count) :]:
        edges[source].append((target, plain_number(float(cost))))
    return Graph(edges, h, ends[0], ends[1])


def is_number(value: object) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool)


def plain_number(value: float) -> float:
    return int(value) if float(value).is_integer() else value


def number_text(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".") if math.isfinite(value) else "inf"


def h_text(value: float) -> str:
    """Rounded down, so that an h that is exact does not come to overestimate."""
    return number_text(math.floor(value * 1e6 + 1e-4) / 1e6 if math.isfinite(value) else value)


def quoted(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def graph_file(graph: Graph, names: dict[Node, str], goals: list[Node]) -> str:
    """As a .graph file, in which each node keeps the order of its neighbors."""
    name = {node: quoted(text) for node, text in names.items()}
    lines = [f"start: {name[graph.start]}", *(f"goal: {name[goal]}" for goal in goals)]
    for source, out in graph.edges.items():
        lines += (f"{name[source]} -> {name[to]}: {number_text(cost)}" for to, cost in out)
    lines += (f"{name[node]}: h={h_text(h)}" for node, h in graph.h.items())
    return "\n".join(lines) + "\n"


def grid_file(grid: Grid, options: dict[str, str]) -> str:
    rows = [["#.23456789"[cost] for cost in row] for row in grid.cells]
    lines = [f"{name}: {value}" for name, value in options.items()]
    lines += [f"start: {grid.start[1]},{grid.start[0]}", f"goal: {grid.goal[1]},{grid.goal[0]}"]
    return "\n".join([*lines, "", *map("".join, rows)]) + "\n"
