"""The functions that work out a graph's h or its costs, found by what they are given and return.

One function may do both, as a distance does. The place that calls it then tells which is meant.
"""

from __future__ import annotations

import contextlib
import math
from typing import TYPE_CHECKING, Any

from .hooks import Call
from .places import Place
from .problems import Graph, Node, is_number
from .running import Trouble, in_child
from .shapes import About, Nodes
from .ways import attributes

if TYPE_CHECKING:
    from .graphs import GraphHookup

Site = tuple[int, int, int]  # a function, and the line and the instruction that call it
Values = dict[Site, dict[About, float]]


def site_of(call: Call) -> Site:
    return call.number, call.caller.f_lineno, call.caller.f_lasti


class Formulas:
    def __init__(self, places: list[Place]) -> None:
        self.given = {id(place.value) for place in places}
        self.h_function: int | None = None
        self.cost_sites: set[Site] = set()
        self.h: dict[Node, float] = {}  # on the example
        self.costs: dict[About, float] = {}

    def node_in(self, value: Any, nodes: Nodes) -> Node | None:
        """A value may be a node, a node's position, or an entry that the search made for a node."""
        is_entry = nodes.kind is not int and id(value) not in self.given
        held = map(nodes.of, attributes(value).values() if is_entry else ())
        named = (nodes.of(value), nodes.records.get(id(value), [None])[0], *held)
        return next((node for node in named if node is not None), None)

    def about(self, call: Call, nodes: Nodes) -> About:
        found = (self.node_in(value, nodes) for value in [*call.args, *call.keywords.values()])
        return tuple(node for node in found if node is not None)

    def answer(self, call: Call, graph: Graph, nodes: Nodes, replaces_h: bool) -> Any:
        if self.cost_sites and site_of(call) in self.cost_sites:
            u, v = self.about(call, nodes)
            return graph.cost(u, v) if graph.cost(u, v) < math.inf else graph.cost(v, u)
        if replaces_h and call.number == self.h_function:
            return max(graph.h[node] for node in self.about(call, nodes))
        return call.make()

    def ask_about(self, call: Call, nodes: Nodes, changes: dict[Node, Node]) -> float | None:
        """What the call would give for other nodes."""

        def changed(value: Any) -> Any:
            node = self.node_in(value, nodes)
            if node not in changes:
                return value
            like = [r for n, r in nodes.records.values() if n == changes[node]]
            forms = [changes[node], nodes.objects.get(changes[node]), *like]
            return next(form for form in forms if type(form) is type(value))

        with contextlib.suppress(Exception):
            keywords = {name: changed(value) for name, value in call.keywords.items()}
            result = call.function(*[changed(value) for value in call.args], **keywords)
            return float(result) if is_number(result) else None
        return None

    def watch(self, hookup: GraphHookup, graph: Graph | None) -> Values:
        """The numbers that calls gave in a run, and would give for the nodes that it missed."""
        values: Values = {}
        first: dict[Site, tuple[Call, About]] = {}
        example = hookup.example

        def note(call: Call) -> Any:
            result = call.make()
            if is_number(result) and (about := self.about(call, hookup.nodes)):
                values.setdefault(site_of(call), {})[about] = result
                if set(about) != {example.goal}:
                    first.setdefault(site_of(call), (call, about))
            return result

        def work() -> Values:
            hookup.make_call = note
            hookup.run_here(graph)
            for site, (call, about) in first.items():
                if all(len(nodes) == 1 or example.goal in nodes for nodes in values[site]):
                    node = next(node for node in about if node != example.goal)
                    others = [{node: other} for other in example.edges]
                else:
                    edges = ((u, v) for u, out in example.edges.items() for v, _ in out)
                    others = [dict(zip(about, edge)) for edge in edges]
                for changes in others:
                    if (value := self.ask_about(call, hookup.nodes, changes)) is not None:
                        values[site].setdefault(tuple(changes.get(n, n) for n in about), value)
            return values

        found = in_child(work, hookup.seconds)
        return {} if isinstance(found, Trouble) else found

    def find(self, hookup: GraphHookup, example: Graph, has_costs: bool) -> None:
        """An inner call ends first, so an h is found before an f that calls it."""
        own = self.watch(hookup, None)
        dearer = {u: [(v, 2 * c + 1) for v, c in out] for u, out in example.edges.items()}
        changed = self.watch(hookup, example._replace(edges=dearer)) if own else {}
        same = self.watch(hookup, example) if own else {}
        goal, edges = example.goal, example.two_way()
        for site, values in own.items():
            if all(len(about) == 1 or goal in about for about in values):
                before, after = same.get(site, {}), changed.get(site, {})
                holds_g = any(after.get(about, value) != value for about, value in before.items())
                h = {next((n for n in a if n != goal), goal): value for a, value in values.items()}
                if not holds_g and not h.get(goal, 0) > 1 and self.h_function in (None, site[0]):
                    self.h_function = site[0]
                    self.h.update(h)
            elif not has_costs and all(len(a) == 2 and edges.cost(*a) < math.inf for a in values):
                self.cost_sites.add(site)
                self.costs.update(values)
