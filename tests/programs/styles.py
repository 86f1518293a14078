"""Searches written as students write them: styles.py STYLE [HABIT...].

A habit is a bug, or a harmless way in which programs differ. The reading is
the starter's, whose folder must be on PYTHONPATH.
"""

from __future__ import annotations

import heapq
import math
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from search import GRAPH, H, read_graph, read_grid

STYLE, *HABITS = sys.argv[1:]
Answer = tuple[list[str], float]
NO_PATH: Answer = ([], math.inf)


def priority(g: float, node: str) -> float:
    if "greedy" in HABITS:
        return H[node]
    if "dijkstra" in HABITS:
        return g
    return g + H[node] * (2 if "overestimate" in HABITS else 1)


def offers(node: str, g: float, f: float) -> Iterator[tuple[str, float]]:
    base = 0 if "last-edge-g" in HABITS else f if "g-from-f" in HABITS else g
    return ((other, base + cost) for other, cost in GRAPH[node].items())


def take(node: str, g: float, f: float) -> None:
    if "takes" in HABITS:
        print("take:", node)
    if "numbers" in HABITS:
        print("take:", node, g, H[node], f + ("wrong-value" in HABITS))


def ends_early(node: str, goal: str) -> bool:
    return "early-goal-test" in HABITS and node == goal


def trace(parents: dict[str, str], node: str) -> list[str]:
    path = [node]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]


def dict_of_g(start: str, goal: str) -> Answer:
    """A lazy heap and no closed set, so it reopens."""
    g = {start: 0.0}
    parents: dict[str, str] = {}
    heap = [(priority(0, start), start)]
    while heap:
        f, node = heapq.heappop(heap)
        take(node, g[node], f)
        if node == goal and "early-goal-test" not in HABITS:
            return trace(parents, goal), g[goal]
        for other, offer in offers(node, g[node], f):
            if other in g and ("no-update" in HABITS or offer > g[other]):
                continue
            if offer == g.get(other) and "or-equal" not in HABITS:
                continue
            g[other], parents[other] = offer, node
            if ends_early(other, goal):
                return trace(parents, goal), offer
            is_open = any(other == entry[1] for entry in heap)
            if not (is_open and "old-priority" in HABITS):
                heapq.heappush(heap, (priority(offer, other), other))
    return NO_PATH


def closed_set(start: str, goal: str) -> Answer:
    """It notes a cheaper route to a closed node, but never reopens one."""
    g = {start: 0.0}
    parents: dict[str, str] = {}
    closed: set[str] = set()
    heap = [(priority(0, start), start)]
    while heap:
        f, node = heapq.heappop(heap)
        if node in closed:
            continue
        closed.add(node)
        take(node, g[node], f)
        if node == goal:
            return trace(parents, goal), g[goal]
        for other, offer in offers(node, g[node], f):
            is_new = other not in g
            if is_new or (offer < g[other] and "no-update" not in HABITS):
                g[other], parents[other] = offer, node
                if ends_early(other, goal):
                    return trace(parents, goal), offer
                if is_new or "old-priority" not in HABITS:
                    heapq.heappush(heap, (priority(offer, other), other))
    return NO_PATH


def linear_scan(start: str, goal: str) -> Answer:
    """An open list and a closed list, and the newest entry wins a tie."""
    g, f = {start: 0.0}, {start: priority(0, start)}
    parents: dict[str, str] = {}
    waiting, closed = [start], []
    while waiting:
        node = min(reversed(waiting), key=f.__getitem__)
        waiting.remove(node)
        closed.append(node)
        take(node, g[node], f[node])
        if node == goal:
            return trace(parents, goal), g[goal]
        for other, offer in offers(node, g[node], f[node]):
            if other in closed:
                continue
            if other not in waiting:
                waiting.append(other)
            elif offer >= g[other] or "no-update" in HABITS:
                continue
            g[other], parents[other] = offer, node
            if other not in f or "old-priority" not in HABITS:
                f[other] = priority(offer, other)
            if ends_early(other, goal):
                return trace(parents, goal), offer
    return NO_PATH


def path_in_queue(start: str, goal: str) -> Answer:
    """Every offer is an entry, which carries its own path."""
    heap = [(priority(0, start), 0.0, [start])]
    visited: set[str] = set()
    while heap:
        f, g, path = heapq.heappop(heap)
        take(path[-1], g, f)
        if path[-1] == goal:
            return path, g
        if path[-1] in visited and "no-update" not in HABITS:
            continue
        visited.add(path[-1])
        for other, offer in offers(path[-1], g, f):
            if ends_early(other, goal):
                return [*path, other], offer
            if other not in visited:
                entry = (priority(offer, other), offer, [*path, other])
                heapq.heappush(heap, entry)
            if "no-update" in HABITS:
                visited.add(other)
    return NO_PATH


@dataclass(order=True)
class Entry:
    f: float
    g: float = field(compare=False)
    path: list[str] = field(compare=False)


def objects(start: str, goal: str) -> Answer:
    """One entry a node, which a cheaper route changes inside the heap."""
    entries = {start: Entry(priority(0, start), 0, [start])}
    heap = [entries[start]]
    while heap:
        entry = heapq.heappop(heap)
        take(entry.path[-1], entry.g, entry.f)
        if entry.path[-1] == goal:
            return entry.path, entry.g
        for other, offer in offers(entry.path[-1], entry.g, entry.f):
            new = Entry(priority(offer, other), offer, [*entry.path, other])
            old = entries.setdefault(other, new)
            if old is new:
                heapq.heappush(heap, new)
            elif offer < old.g:
                old.f, old.g, old.path = new.f, new.g, new.path
                if "old-priority" not in HABITS:
                    heapq.heapify(heap)
    return NO_PATH


def blind(start: str, goal: str) -> Answer:
    """Breadth-first, or depth-first with the habit `stack`."""
    entries, seen = deque([([start], 0.0)]), {start}
    while entries:
        path, g = entries.pop() if "stack" in HABITS else entries.popleft()
        take(path[-1], g, g)
        if path[-1] == goal:
            return path, g
        for other, offer in offers(path[-1], g, g):
            if other not in seen:
                seen.add(other)
                entries.append(([*path, other], offer))
    return NO_PATH


def main() -> None:
    words = iter(sys.stdin.read().split())
    read = read_graph if next(words) == "graph" else read_grid
    path, cost = globals()[STYLE](*read(words))
    if "backward" in HABITS:
        path.reverse()
    if "no-start" in HABITS:
        path = path[1:]
    print("path:", *(path or ["none"]))
    if "cost" in HABITS:
        print(f"cost: {cost:f}")
    if "counts-moves" in HABITS:
        print("cost:", len(path) - 1)


if __name__ == "__main__":
    main()
