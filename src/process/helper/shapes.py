"""How a program holds a graph: learned from its own, and then used to build any other.

A shape is read from samples. Each is a value with the nodes that it is about: none for a whole
table, one for a node's entry, and two for an edge's. So `{"S": [("A", 2)]}` is a table of nodes,
each with a list of neighbors, each a record of the edge's far end and a number.
"""

from __future__ import annotations

import copy
import itertools
import math
from collections import Counter, deque
from typing import Any, NamedTuple

from .choices import Choices, Misfit
from .problems import Graph, Node, is_number
from .ways import Step, attributes

About = tuple[Node, ...]
COLLECTIONS = (dict, list, tuple, set, frozenset, deque)
MOST_DEPTH = 6


class Sample(NamedTuple):
    value: Any
    about: About


def identity(value: Any) -> Any:
    return value if type(value) is str else id(value)


class Nodes:
    """The nodes of a graph: their names, and any objects or labels that also stand for them."""

    def __init__(self, names: list[Node], objects: list[Any]) -> None:
        self.names = dict.fromkeys(names)
        self.kind = type(names[0])
        self.objects = dict(zip(names, objects))
        self.by_id = {identity(item): name for name, item in self.objects.items()}
        self.records: dict[int, tuple[Node, Any]] = {}  # such as a node's position, by its id
        self.are_indexes = self.kind is int and set(names) == set(range(len(names)))

    def is_object(self, value: Any) -> bool:
        return identity(value) in self.by_id

    def of(self, value: Any) -> Node | None:
        if self.is_object(value):
            return self.by_id[identity(value)]
        try:
            return value if type(value) is self.kind and value in self.names else None
        except TypeError:  # a tuple with a list in it
            return None


class Building(NamedTuple):
    graph: Graph
    nodes: Nodes
    cost: float = 0  # of the edge that is being built


class Shape:
    def build(self, building: Building, about: About) -> Any:
        raise NotImplementedError


class Constant(Shape):
    """The same for every node, except perhaps the start."""

    def __init__(self, value: Any, at_start: Any) -> None:
        self.value, self.at_start = value, at_start

    def build(self, building: Building, about: About) -> Any:
        return copy.copy(self.at_start if about == (building.graph.start,) else self.value)


class End(Shape):
    def __init__(self, which: int, is_object: bool) -> None:
        self.which, self.is_object = which, is_object

    def build(self, building: Building, about: About) -> Any:
        node = about[self.which]
        return building.nodes.objects[node] if self.is_object else node


class Number(Shape):
    """Its role is "cost", "h" (of the last node that it is about), "x" or "y"."""

    def __init__(self, samples: list[Sample], role: str) -> None:
        self.values = {about: value for value, about in samples}
        self.role = role

    def build(self, building: Building, about: About) -> Any:
        # Every node lies on a line, as far from the goal as its h, by any measure of distance.
        h = building.graph.h[about[-1]]
        return {"cost": building.cost, "y": 0}.get(self.role, h)


def fields(value: Any) -> dict[Step, Any]:
    if isinstance(value, (list, tuple)):
        return {("item", i): part for i, part in enumerate(value)}
    if isinstance(value, dict):
        return {("item", key): part for key, part in value.items()}
    return {("attribute", name): part for name, part in attributes(value).items()}


def collection_like(model: Any, items: list[Any]) -> Any:
    if isinstance(model, dict):
        made = copy.copy(model)
        made.clear()
        made.update(items)
        return made
    return model._make(items) if hasattr(model, "_make") else type(model)(items)


class Record(Shape):
    def __init__(self, model: Any, shapes: dict[Step, Shape]) -> None:
        self.model, self.shapes = model, shapes

    def fill(self, target: Any, building: Building, about: About) -> None:
        for step, shape in self.shapes.items():
            object.__setattr__(target, step[1], shape.build(building, about))

    def build(self, building: Building, about: About) -> Any:
        if isinstance(self.model, COLLECTIONS):
            built = {step[1]: shape.build(building, about) for step, shape in self.shapes.items()}
            is_dict = isinstance(self.model, dict)
            made = collection_like(self.model, list(built.items() if is_dict else built.values()))
        else:
            made = object.__new__(type(self.model))
            self.fill(made, building, about)
        if len(about) == 1:
            building.nodes.records[id(made)] = about[0], made
        return made


class Each(Shape):
    """An item for each node, for each neighbor of a node, or for each edge."""

    def __init__(self, model: Any, item: Shape, span: str) -> None:
        self.model, self.item, self.span = model, item, span

    def build(self, building: Building, about: About) -> Any:
        edges = building.graph.edges
        if self.span == "node":
            nodes = sorted(edges) if building.nodes.kind is int else edges
            items = [self.item.build(building, (node,)) for node in nodes]
        else:
            listed = [(u, v, cost) for u in about or edges for v, cost in edges[u]]
            items = [self.item.build(building._replace(cost=c), (u, v)) for u, v, c in listed]
        return collection_like(self.model, items)


class Row(Shape):
    """A row of a matrix."""

    def __init__(self, model: Any, gap: Any, diagonal: Any) -> None:
        self.model, self.gap, self.diagonal = model, gap, diagonal

    def build(self, building: Building, about: About) -> Any:
        costs = {about[0]: self.diagonal, **dict(building.graph.edges[about[0]])}
        row = {node: costs.get(node, self.gap) for node in sorted(building.graph.edges)}
        return collection_like(
            self.model, list(row.items() if isinstance(self.model, dict) else row.values())
        )


class Reading:
    """Reads shapes, and gathers what they say about the example."""

    def __init__(self, nodes: Nodes, start: Node, choices: Choices) -> None:
        self.nodes, self.start, self.choices = nodes, start, choices
        self.numbers: list[Number] = []
        self.edges: list[list[About]] = []  # from each table that lists them

    def shape(self, samples: list[Sample], depth: int = 0) -> Shape:
        values = [value for value, _ in samples]
        for which in range(len(samples[0].about)):
            if all(self.nodes.of(value) == about[which] for value, about in samples):
                return End(which, self.nodes.is_object(values[0]))
        if samples[0].about and all(map(is_number, values)):
            return self.number(samples)
        filled = [sample for sample in samples if sample.value is not None]
        if filled and depth < MOST_DEPTH and self.nodes.of(filled[0].value) is None:
            made = self.matrix(filled) or self.each(filled, depth) or self.record(filled, depth)
            if made is not None:
                return made
        return self.constant(samples)

    def constant(self, samples: list[Sample]) -> Constant:
        usual = next((v for v, about in samples if about != (self.start,)), samples[0].value)
        return Constant(usual, next((v for v, about in samples if about == (self.start,)), usual))

    def number(self, samples: list[Sample]) -> Shape:
        others = {value for value, about in samples if about != (self.start,)}
        if len(samples[0].about) == 2:
            by_end = {about[1]: value for value, about in samples}
            may_be_h = all(by_end[about[1]] == value for value, about in samples)
            has_costs = any(number.role == "cost" for number in self.numbers)
            roles = (["h", "cost"] if has_costs else ["cost", "h"]) if may_be_h else ["cost"]
        else:
            is_blank = len(others) == 1 and (others <= {0, -1} or min(others) >= 999)
            roles = ["", "h"] if is_blank else ["h", ""] if len(others) == 1 else ["h"]
        role = self.choices.pick(roles)
        if not role:
            return self.constant(samples)
        self.numbers.append(Number(samples, role))
        return self.numbers[-1]

    def record(self, samples: list[Sample], depth: int) -> Record | None:
        split = [(fields(value), about) for value, about in samples]
        steps = list(split[0][0])
        if not samples[0].about or not steps or any(set(f) != set(steps) for f, _ in split):
            return None
        shapes = {
            step: self.shape([Sample(found[step], about) for found, about in split], depth + 1)
            for step in steps
        }
        if len(samples[0].about) == 1:
            self.nodes.records.update({id(value): (about[0], value) for value, about in samples})
            self.find_position([shape for shape in shapes.values() if isinstance(shape, Number)])
        return Record(samples[0].value, shapes)

    def find_position(self, numbers: list[Number]) -> None:
        pairs = [(x, y) for x, y in zip(numbers, numbers[1:]) if x.values != y.values]
        if pairs:
            x, y = self.choices.pick(pairs)
            x.role, y.role = "x", "y"

    def matrix(self, samples: list[Sample]) -> Row | None:
        cells = {}
        for value, about in samples:
            row = {step[1]: part for step, part in fields(value).items()}
            if len(about) != 1 or set(row) != set(self.nodes.names):
                return None
            cells.update({(about[0], node): part for node, part in row.items()})
        if not all(part is None or is_number(part) for part in cells.values()):
            return None
        counts = Counter(part for (u, v), part in cells.items() if u != v)
        gaps = [gap for gap, _ in counts.most_common() if not gap or not 0 < gap < 999]
        gap = gaps[0] if gaps else 0
        costs = [Sample(c, (u, v)) for (u, v), c in cells.items() if u != v and c != gap]
        self.numbers.append(Number(costs, "cost"))
        self.edges.append([about for _, about in costs])
        return Row(samples[0].value, gap, cells.get((self.start, self.start), gap))

    def node_fields(self, items: list[Sample], is_dict: bool) -> list[tuple[Step, ...]]:
        """The ways into an item at which every item has a node, other than the one it is about."""
        first = items[0].value[0] if is_dict else items[0].value
        root: tuple[Step, ...] = (("item", 0),) if is_dict else ()
        is_node = self.nodes.of(first) is not None
        ways = [root] if is_node else [(*root, step) for step in fields(first)]
        found = []
        for way in ways:
            ends = [(self.node_at(value, way),) for value, _ in items]
            if (None,) not in ends and ends != [about for _, about in items]:
                found.append(way)
        return found

    def node_at(self, value: Any, way: tuple[Step, ...]) -> Node | None:
        for step in way:
            value = fields(value).get(step)
        return self.nodes.of(value)

    def each(self, samples: list[Sample], depth: int) -> Each | None:
        level = len(samples[0].about)
        if level == 2 or not all(isinstance(value, COLLECTIONS) for value, _ in samples):
            return None
        model = next((value for value, _ in samples if value), None)
        if model is None:
            return None
        is_dict = isinstance(model, dict)
        items = [
            Sample(item, about)
            for value, about in samples
            for item in (value.items() if isinstance(value, dict) else value)
        ]
        ways = self.node_fields(items, is_dict)
        options: list[Any] = [(way,) for way in ways]
        if level == 0:
            options = [*itertools.combinations(ways, 2), *options]
            options = [o for o in options if len(o) == 2 or self.lists_nodes(items, o[0])]
            if self.nodes.are_indexes and not is_dict and len(model) == len(self.nodes.names):
                options.insert(0, ())
        elif self.nodes.kind is int and {len(value) for value, _ in samples} == {2}:
            options.insert(len(options) if is_dict else 0, None)  # it may be a position
        chosen = self.choices.pick(options) if options else None
        if chosen is None:
            return None
        bound = [
            Sample(item, (*about, *(self.node_at(item, way) for way in chosen)) or (i,))
            for i, (item, about) in enumerate(items)
        ]
        span = "node" if len(bound[0].about) == 1 else "edge"
        made = Each(model, self.shape(bound, depth + 1), span)
        if span == "edge":
            self.edges.append([about for _, about in bound])
        return made

    def lists_nodes(self, items: list[Sample], way: tuple[Step, ...]) -> bool:
        """A list of a few nodes, such as an open set, is no table of them."""
        listed = {self.node_at(value, way) for value, _ in items}
        return len(listed) == len(items) >= max(3, len(self.nodes.names) // 3)

    def values(self, role: str) -> dict[About, float]:
        return next((number.values for number in self.numbers if number.role == role), {})

    def graph(self, goal: Node) -> Graph:
        """The example. An h that comes from positions is the straight-line distance."""
        if not self.edges:
            raise Misfit("no-map")
        costs = self.values("cost")
        edges: dict[Node, list[tuple[Node, float]]] = {node: [] for node in self.nodes.names}
        for u, v in self.edges[0]:
            cost = costs.get((u, v), costs.get((v, u), 1))
            edges[u] += [(v, cost)] if math.isfinite(cost) else []
        h = {about[-1]: value for about, value in self.values("h").items()}
        x, y = self.values("x"), self.values("y")
        if not h and (goal,) in x:
            h = {at[0]: math.hypot(x[at] - x[goal,], y[at] - y[goal,]) for at in x}
        return Graph(edges, {node: h.get(node, 0) for node in edges}, self.start, goal)
