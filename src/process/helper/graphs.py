"""Hooks up a search on a graph: finds its nodes and its ends, and proves that problems reach it."""

from __future__ import annotations

import contextlib
import itertools
import math
import re
import string
from typing import Any, Callable

from .answers import NUMBER
from .choices import Choices, Misfit
from .formulas import Formulas
from .hooks import Call
from .hookup import PROBE_SECONDS, Answer, Hookup, Seen, g_and_h, in_step
from .order import choose_lookout
from .places import Place, is_own_module
from .problems import Graph, Node, Problem, drawn_graph, graph_file, is_number
from .running import Trouble
from .shapes import COLLECTIONS, Building, Each, Nodes, Reading, Sample, Shape, collection_like
from .ways import attributes

NAME_KINDS = (str, int, tuple)
FEWEST_NODES = 3
TINY = 2**-20
# Each has dead ends that almost any search tries, so that an order cannot pass for the path. K is
# offered after the goal, so that the last line of a trace cannot. With J, H has its parent amid its
# neighbors, so that the graph that we sent cannot pass for a table of parents.
ONE_PATH_PROBES = (
    ("SD1 SA7 AB12 BG23", "SABG"),
    ("SE13 EF2 EB16 BC5 BA1 CH9 HG31 HK99 JH99", "SEBCHG"),
)


def names_in(value: Any) -> list[list[Node]]:
    """The lists of names that a table may be about."""
    if not isinstance(value, COLLECTIONS) or len(value) < 2:
        return []
    items = list(value.items() if isinstance(value, dict) else value)
    found: list[list[Node]] = []
    if isinstance(value, dict) and type(items[0][0]) in NAME_KINDS:
        names = list(value)
        for out in value.values():
            for item in out if isinstance(out, COLLECTIONS) else []:
                ends = item if isinstance(item, (list, tuple)) and len(item) > 1 else []
                names += [end for end in (item, *ends[:2]) if type(end) is type(names[0])][:1]
        found += [names, list(value)]
    edges = list(value)
    if all(isinstance(edge, (list, tuple)) and 2 <= len(edge) <= 4 for edge in edges):
        found.insert(0, [end for edge in edges for end in edge[:2]])
    if isinstance(value, list) and isinstance(items[0], COLLECTIONS):
        found.append(list(range(len(value))))
    kept = []
    for names in found:
        with contextlib.suppress(TypeError):
            if len({type(name) for name in names}) == 1 and type(names[0]) in NAME_KINDS:
                kept.append(list(dict.fromkeys(names)))
    return kept


def objects_in(places: list[Place]) -> list[list[Any]]:
    """The instances that the places lead to, class by class."""
    waiting, seen = [place.value for place in places], set()
    found: dict[type, list[Any]] = {}
    for value in waiting:
        if id(value) not in seen and len(waiting) < 100_000:
            seen.add(id(value))
            if isinstance(value, COLLECTIONS):
                waiting += [*value, *value.values()] if isinstance(value, dict) else value
            elif attributes(value) and is_own_module(type(value).__module__):
                found.setdefault(type(value), []).append(value)
                waiting += attributes(value).values()
    return [objects for objects in found.values() if len(objects) >= FEWEST_NODES]


def labels_for(names: list[Node], places: list[Place]) -> list[str]:
    """Nodes that are numbered may have names as well, in a list or a dictionary."""
    for value in (place.value for place in places if names == list(range(len(names)))):
        if isinstance(value, dict) and len(value) == len(names):
            by_number = value if 0 in value else {str(n): text for text, n in value.items()}
            value = [by_number.get(n, by_number.get(str(n))) for n in names]
        is_texts = isinstance(value, (list, tuple)) and all(type(text) is str for text in value)
        if is_texts and len(value) == len(set(value)) == len(names):
            return list(value)
    return []


def possible_nodes(places: list[Place]) -> list[Nodes]:
    found = []
    for objects in objects_in(places):
        for name in attributes(objects[0]):
            labels = [getattr(item, name, None) for item in objects]
            with contextlib.suppress(TypeError):
                if type(labels[0]) in NAME_KINDS and len(set(labels)) == len(labels):
                    found.append(Nodes(labels, objects))
                    break
    lists = [names for place in places for names in names_in(place.value)]
    for names in lists:
        # A goal with no edges may be missing from one table and be in another.
        wider = [other for other in lists if set(names) < set(other) and type(names[0]) is str]
        whole = list(dict.fromkeys(itertools.chain(names, *wider[:1])))
        for option in (whole, names):
            if len(option) >= FEWEST_NODES and all(set(option) != set(n.names) for n in found):
                found.append(Nodes(option, []))
        if texts := labels_for(names, places):
            found.insert(0, Nodes(names, texts))
    return found


class GraphHookup(Hookup):
    example: Graph

    def learn(self, choices: Choices) -> None:
        self.own_nodes = self.nodes = choices.pick(possible_nodes(self.places))
        self.graph: Graph | None = None  # the problem that has been put in
        self.formulas = Formulas(self.places)
        self.replaces_h = False
        self.make_call = self.answer_call
        self.read_shapes(choices)
        self.read_formulas(choices)
        self.keeps_ends, self.goal_is_zero = choices.pick(
            [(False, False), (True, False), (True, True)]
        )
        self.learn_answers()
        self.check_room()
        self.learn_direction()
        self.learn_order()
        seen = self.seen_sum()
        self.facts.update(format="graph", h=self.learn_h(seen), costs=self.learn_costs(seen))
        if seen is not None and seen[1:] == (37, 53) and self.has_costs:
            self.facts["g"] = self.learn_g()
        self.prove()
        self.facts["edges"] = "two-way" if self.is_two_way else "one-way"
        self.facts["ends"] = "apart" if self.keeps_ends or self.has_ends_in_code() else "free"

    # The shapes

    def ends_in(self, value: Any) -> list[Node]:
        is_small = isinstance(value, COLLECTIONS) and len(value) <= 2
        values = [value, *(value if is_small else [])]
        return [node for node in map(self.nodes.of, values) if node is not None]

    def zeros(self) -> list[Node]:
        """A goal may be known only by its h of 0."""
        tables = (place.value for place in self.places if isinstance(place.value, (dict, list)))
        items = (t.items() if isinstance(t, dict) else enumerate(t) for t in tables)
        found = (
            self.nodes.of(key) for table in items for key, h in table if is_number(h) and not h
        )
        return [node for node in found if node is not None][:1]

    def read_shapes(self, choices: Choices) -> None:
        named = dict.fromkeys(end for place in self.places for end in self.ends_in(place.value))
        ends = list(dict.fromkeys([*list(named)[:3], *self.zeros(), *named]))[:4]
        pairs = sorted(itertools.permutations(ends, 2), key=lambda p: max(map(ends.index, p)))
        start, goal = choices.pick(pairs, "no-ends")
        self.reading = reading = Reading(self.nodes, start, choices)
        samples = [Sample(item, (name,)) for name, item in self.nodes.objects.items()]
        self.node_shape = reading.record(samples, 0) if samples else None
        self.has_labels = bool(samples) and self.node_shape is None
        self.tables: list[tuple[Place, Shape]] = []
        self.others = []
        for place in self.places:
            if place.owner not in self.nodes.by_id:
                shape = reading.shape([Sample(place.value, ())])
                if isinstance(shape, Each):
                    self.tables.append((place, shape))
                else:
                    self.others.append(place)
        self.example = reading.graph(goal)
        pairs = [(u, v) for u, out in self.example.edges.items() for v, _ in out]
        # A program may count on a way back, though a few are missing from its table.
        self.is_two_way = 3 * len({(v, u) for u, v in pairs} & set(pairs)) >= 2 * len(pairs)

    def read_formulas(self, choices: Choices) -> None:
        """An h or a cost that no table holds is one that we must answer for."""
        has_table = bool(self.reading.values("h") or self.reading.values("x"))
        self.formulas.find(self, self.example, has_costs=bool(self.reading.values("cost")))
        self.has_costs = bool(self.reading.values("cost") or self.formulas.cost_sites)
        self.own_h = self.formulas.h or (self.example.h if has_table else {})
        if self.reading.values("x") and not (self.formulas.h or self.reading.values("h")):
            self.facts["heuristic"] = "other"  # some distance, worked out where we cannot ask
        if self.formulas.h_function is not None:
            self.replaces_h = choices.pick([not has_table, has_table])
        if self.replaces_h:
            self.example.h.update(self.own_h)
        for u, out in self.example.edges.items() if self.formulas.cost_sites else ():
            out[:] = [(v, self.formulas.costs.get((u, v), 1)) for v, _ in out]

    def with_ends(self, value: Any, graph: Graph) -> Any:
        """The value with the problem's start and goal in place of the example's."""
        node = self.own_nodes.of(value)
        if node in (self.example.start, self.example.goal):
            end = graph.start if node == self.example.start else graph.goal
            return self.nodes.objects[end] if self.own_nodes.is_object(value) else end
        if node is None and isinstance(value, COLLECTIONS) and 0 < len(value) <= 2:
            items = list(value.items() if isinstance(value, dict) else value)
            changed = [self.with_ends(item, graph) for item in items]
            if any(new is not old for new, old in zip(changed, items)):
                return collection_like(value, changed)
        return value

    def put(self, problem: Problem) -> None:
        assert isinstance(problem, Graph)
        self.graph = problem
        shape = self.node_shape
        blanks = [object.__new__(type(shape.model)) for _ in problem.edges] if shape else []
        if self.has_labels and problem is self.example:
            blanks = [self.own_nodes.objects[node] for node in problem.edges]
        elif self.has_labels:
            blanks = [chr(ord("A") + node) for node in problem.edges]
        self.nodes = Nodes(list(problem.edges), blanks)
        building = Building(problem, self.nodes)
        if shape is not None:
            # An object needs its name before it can be a key in another's table of neighbors.
            bare = Building(
                problem._replace(edges={node: [] for node in problem.edges}), self.nodes
            )
            for stage, (name, item) in itertools.product(
                (bare, building), self.nodes.objects.items()
            ):
                shape.fill(item, stage, (name,))
        for place, table in self.tables:
            place.put(table.build(building, ()))
        for place in self.others:
            is_count = type(place.value) is int and place.value == len(self.own_nodes.names)
            value = self.with_ends(place.value, problem)
            if is_count and self.own_nodes.of(place.value) is None:
                place.put(len(problem.edges))
            elif value is not place.value and self.moves(place):
                place.put(value)

    def moves(self, place: Place) -> bool:
        """A 0 in the code is seldom a node, though it may be a node's name."""
        return place.kind != "literal" or self.own_nodes.kind is not int

    def has_ends_in_code(self) -> bool:
        """Such a search was never meant to start at its goal, as in `open = [["S", 8]]`."""
        in_code = (place for place in self.others if place.kind == "literal" and self.moves(place))
        ends = {self.example.start, self.example.goal}
        return any(ends.intersection(self.ends_in(place.value)) for place in in_code)

    # Names

    def fresh_names(self, count: int) -> list[Node]:
        """Of the example's kind, and in order."""
        own = list(self.own_nodes.names)
        if self.own_nodes.kind is int:
            return list(range(min(own), min(own) + count))
        if self.own_nodes.kind is tuple:
            return [(i, *own[0][1:]) for i in range(count)]
        return list(string.ascii_uppercase[:count])

    def names_for(self, graph: Graph) -> dict[Node, Node]:
        """Single letters will do as they are. Other names keep their order, for the ties."""
        ours = sorted(graph.edges)
        if self.keeps_ends:
            names = {graph.start: self.example.start, graph.goal: self.example.goal}
            spare = [name for name in self.fresh_names(len(ours)) if name not in names.values()]
            return {**dict(zip([name for name in ours if name not in names], spare)), **names}
        if self.own_nodes.kind is str and all(len(name) == 1 for name in ours):
            return {name: name for name in ours}
        return dict(zip(ours, self.fresh_names(len(ours))))

    def dressed(self, graph: Graph) -> tuple[Graph, dict[Node, Node]]:
        """The problem as the program is given it, and the program's name for each node."""
        graph = graph.two_way() if self.is_two_way else graph
        if self.goal_is_zero:  # so no other node may have an h of 0
            graph = graph._replace(h={n: h or TINY * (n != graph.goal) for n, h in graph.h.items()})
        names = self.names_for(graph)
        graph = graph.renamed(names)
        if self.own_nodes.kind is int:  # numbers may be indexes, so none may be missing
            for number in range(min(self.own_nodes.names), max(graph.edges)):
                graph.edges.setdefault(number, [])
                graph.h.setdefault(number, 0)
        return graph, names

    def solve(self, problem: Problem, seconds: float) -> Answer | Trouble:
        assert isinstance(problem, Graph)
        graph, names = self.dressed(problem)
        answer = self.answer(graph, seconds)
        ours = {theirs: name for name, theirs in names.items()}
        if isinstance(answer, Trouble):
            return answer._replace(order=tuple(ours.get(node, node) for node in answer.order))
        path, order = ([ours.get(n, n) for n in nodes] for nodes in (answer.path, answer.order))
        return Answer(path, answer.cost, order)

    def node(self, value: Any) -> Node | None:
        return self.nodes.of(value)

    def words(self, text: str, style: int) -> list[tuple[int, Node]]:
        """All that could be a name counts, so that every problem finds as many in a label."""
        if self.has_labels and style == 0:
            return self.names_among(text, self.nodes.by_id)
        if self.nodes.kind is int:
            return [(m.start(), int(float(m[0]))) for m in NUMBER.finditer(text.replace("-", " "))]
        if style == 1:
            runs = re.finditer(r"\b[A-Z]+\b(?!\*)", text)
            return [(run.start(), letter) for run in runs for letter in run[0]]
        return self.names_among(
            text, {str(n): n for n in [*self.own_nodes.names, *self.nodes.names]}
        )

    def names_among(self, text: str, names: dict[str, Node]) -> list[tuple[int, Node]]:
        known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        found = re.finditer(rf"(?<![^\W_])(?:{known}|[A-Z])(?![^\W_]|\*)", text)
        return [(word.start(), names.get(word[0], word[0])) for word in found]

    def name(self, node: Node) -> str:
        return "_".join(str(node).replace(", ", ",").split())

    def has_path(self, problem: Problem) -> bool:
        assert isinstance(problem, Graph)
        return problem.start in problem.true_costs()

    def example_file(self, name: Callable[[Node], str]) -> str:
        names = {node: name(node) for node in self.example.edges}
        return graph_file(self.example._replace(h=self.own_h), names, [self.example.goal])

    # Probes

    def tried(self, edges: str, **h: float) -> Answer:
        answer = self.solve(drawn_graph(edges, **h), PROBE_SECONDS)
        return Answer([], None, []) if isinstance(answer, Trouble) else answer

    def learn_answers(self) -> None:
        found, probes = [], []
        for edges, route in ONE_PATH_PROBES:
            graph, names = self.dressed(drawn_graph(edges))
            path = [names[name] for name in route]
            probes.append((graph, path))
            readers, numbers = self.readers(graph, path.__eq__)
            cost = sum(map(graph.cost, path, path[1:]))
            found.append((readers, {r: n - cost for r, n in numbers.items()}, len(path) - 1 - cost))
        (readers, errors, to_moves), (other_readers, other_errors, other_to_moves) = found
        self.path_reader = next((reader for reader in readers if reader in other_readers), None)
        wanted = (0, 0) if self.has_costs else (to_moves, other_to_moves)
        right = (r for r in errors if (errors[r], other_errors.get(r)) == wanted)
        self.cost_reader = next(right, None)
        if self.cost_reader is None and self.path_reader is not None and self.has_costs:
            self.find_wrong_cost()
        if self.path_reader is None:
            self.find_false_path()
        self.spoiled_reader = self.find_spoiled_path(probes)
        if self.path_reader is None and self.cost_reader is None:
            raise Misfit("no-answer")

    def find_false_path(self) -> None:
        """What gives the path only where there are no dead ends is the order of expansion."""
        graph, names = self.dressed(drawn_graph("SB7 BA12 AG23"))
        readers, _ = self.readers(graph, [names[name] for name in "SBAG"].__eq__)
        self.path_reader = next((r for r in readers if self.is_called_path(r)), None)

    def find_wrong_cost(self) -> None:
        """A number that doubles with the costs, but is no fixed multiple of them, is a slip."""
        single, double, swapped = (
            self.readers(self.dressed(drawn_graph(edges))[0], lambda _: False)[1]
            for edges in ("SA7 AB12 BG23", "SA14 AB24 BG46", "SA23 AB7 BG12")
        )
        scaled = [r for r, n in single.items() if double.get(r) == 2 * n and swapped.get(r) != n]
        given = [r for r in scaled if len(r.way) == 2 or re.search("(?i)total|path.cost", r.label)]
        if len({single[reader] for reader in given}) == 1:
            self.cost_reader = given[0]

    def check_room(self) -> None:
        """A limit on size, or a name that means something to the program, shows on a long chain."""
        names = "SABCDEFHJKLG"
        answer = self.tried(" ".join(f"{u}{v}1" for u, v in zip(names, names[1:])))
        if answer.path != list(names) if self.path_reader else answer.cost != len(names) - 1:
            raise Misfit("unreached")

    def learn_direction(self) -> None:
        """A program may list each edge once, and walk it both ways."""
        answer = self.tried("SB3 AB4 AG5")
        if answer.path == list("SBAG") or (self.path_reader is None and answer.cost in (3, 12)):
            self.is_two_way = True
            self.example = self.example.two_way()

    def learn_order(self) -> None:
        def probe(edges: str, begins: str, needs: str, may: str) -> Any:
            graph, names = self.dressed(drawn_graph(edges))
            first, needed, allowed = ([names[n] for n in part] for part in (begins, needs, may))
            return (
                self.orders(graph),
                lambda order: (
                    order[: len(first)] == first
                    and set(needed) <= set(order) <= {*needed, *allowed}
                ),
            )

        self.lookout = choose_lookout(
            [
                probe("SA1 AB1 AC1 BD1 CE5 EG1", "SA", "SABCDE", "G"),
                probe("SG1 SH9 SK9", "S", "S", "GHK"),
            ]
        ) or choose_lookout([probe("SA1 AB1 BC1 CG1 CH9", "SABC", "SABC", "GH")])

    def seen_sum(self) -> Seen:
        """The program's g and h for a node whose g is 11, and whose h is 37 and then 53."""
        runs = [self.dressed(drawn_graph("SA11 AG60", A=h))[0] for h in (37, 53)]
        return g_and_h(self.sums(runs[0]), self.sums(runs[1]))

    def learn_h(self, seen: Seen) -> str:
        routes = "SA1 AG1 SB2 BG2"
        goes_by_h = self.tried(routes, A=90) != self.tried(routes, B=90)
        if seen is None:
            if not goes_by_h and self.formulas.h_function is not None and not self.replaces_h:
                raise Misfit("unreached")
            return "unmeasured" if goes_by_h else "unseen"
        is_weighted = bool(self.reading.values("h")) and seen[1] * 53 == seen[2] * 37
        if not is_weighted and seen[1:] not in ((37, 53), (37 * 37, 53 * 53)):
            raise Misfit("unreached")
        return "overestimates" if seen[1] > 37 else "used" if goes_by_h else "ignored"

    def learn_costs(self, seen: Seen) -> str:
        if seen is not None and seen[0] != (11 if self.has_costs else 1):
            raise Misfit("unreached")
        if not self.has_costs:
            if seen is None and self.reading.values("x"):
                raise Misfit("unreached")  # a cost may be the distance between two positions
            return "unit"
        one, other = self.tried("SA1 AG1 SB50 BG50"), self.tried("SA50 AG50 SB1 BG1")
        if (one.order or one.path or [0]) != (other.order or other.path or [1]):
            return "used"
        return "unseen" if seen is None else "ignored"

    def gs_of_c(self, edges: str) -> set[float]:
        """What is left of each sum that holds C's h, once that h is taken out."""
        one, other = (self.sums(self.dressed(drawn_graph(edges, C=h))[0]) for h in (2, 9))
        return {a + b - 2 for (_, a, b), (_, c, d) in in_step(one, other) if c + d - a - b == 7}

    def learn_g(self) -> str:
        """A g that is not the sum of the edges, and no known slip, may hold a toll of its own."""
        on_chain = self.gs_of_c("SA11 AB13 BC17 CG9")
        if on_chain and 11 + 13 + 17 not in on_chain:
            if on_chain & {17, 13 + 17}:
                return "last-edge"
            raise Misfit("own-costs")
        past_detour = self.gs_of_c("SA20 SB25 AB21 BC30 CG9")
        is_overwritten = 20 + 21 + 30 in past_detour and 25 + 30 not in past_detour
        return "overwritten" if is_overwritten and self.facts["h"] == "used" else "summed"

    def answer_call(self, call: Call) -> Any:
        if self.graph is not None:
            return self.formulas.answer(call, self.graph, self.nodes, self.replaces_h)
        return call.make()

    def is_as_good(self, path: list[Node], other: list[Node]) -> bool:
        one, two = (sum(map(self.example.cost, nodes, nodes[1:])) for nodes in (path, other))
        return path == other or (one == two < math.inf and path[-1:] == other[-1:])
