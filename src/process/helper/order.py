"""Sees the order in which a search expands its nodes, with no need for it to print them.

Somewhere the program loops over a node's neighbors, or calls a function to get them, and a variable
there holds the node. Probes with a known order show which place and which variable that is.
"""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from .problems import Node
from .ways import Step, Way, explore, follow, with_pairs

MOST_VISITS = 40  # of one place, in a probe
MOST_STEPS = 100_000


class Lookout(NamedTuple):
    site: int  # the number of a loop or a function
    way: Way  # from its variables


class Orders:
    """The nodes seen from one lookout, or from every possible one if none is given."""

    def __init__(self, node: Callable[[Any], Node | None], lookout: Lookout | None) -> None:
        self.node = node
        self.lookout = lookout
        self.visits: dict[int, int] = {}
        self.seen: dict[Lookout, list[Node]] = {}

    def first(self, count: int) -> tuple[Node, ...]:
        return tuple(self.seen.get(self.lookout, [])[:count]) if self.lookout else ()

    def note(self, lookout: Lookout, value: Any) -> None:
        node = self.node(value)
        if node is not None:
            order = self.seen.setdefault(lookout, [])
            if order[-1:] != [node] and len(order) < MOST_STEPS:
                order.append(node)

    def visit(self, site: int, variables: Callable[[], dict[Any, Any]]) -> None:
        if self.lookout is not None:
            if site == self.lookout.site:
                self.note(self.lookout, follow(variables(), self.lookout.way))
            return
        self.visits[site] = self.visits.get(site, 0) + 1
        if self.visits[site] <= MOST_VISITS:
            named: list[tuple[Step, Any]] = [
                (("item", name), value) for name, value in variables().items()
            ]
            for step, value in with_pairs(named):
                for way, part in explore(value, 0 if step[0] == "pair" else 2, (step,)):
                    self.note(Lookout(site, way), part)


Probe = tuple[dict[Lookout, list[Node]], Callable[[list[Node]], bool]]  # what was seen; its test


def choose_lookout(probes: list[Probe]) -> Lookout | None:
    """Of those that saw what they must in every probe, the one that saw the least.

    One that sees nodes when they are generated sees all that was expanded, and more.
    """
    fitting = [
        lookout
        for lookout in probes[0][0]
        if all(fits(seen.get(lookout, [])) for seen, fits in probes)
    ]
    counts = {one: sum(len(seen.get(one, [])) for seen, _ in probes) for one in fitting}
    fitting.sort(key=lambda one: (counts[one], len(one.way)))
    return fitting[0] if fitting else None
