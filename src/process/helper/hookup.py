"""A call that is the search, and what is needed to run it on any problem and read its answer."""

from __future__ import annotations

import contextlib
import itertools
import math
import re
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple, Optional, TypeVar

from . import answers
from .answers import CostReader, Outcome, PathReader
from .choices import Choices, Misfit
from .hooks import Call, hooks
from .order import Lookout, Orders
from .places import Place
from .problems import Node, Problem
from .running import Trouble, guard, in_child

PROBE_SECONDS = 0.2
MOST_TOLD = 1000  # of the steps of a search that never ended
T = TypeVar("T")
Sum = tuple[int, float, float]  # where, and the two terms
Sums = list[Sum]
Seen = Optional[tuple[float, float, float]]  # a g, and the h that was added to it in two runs


class Answer(NamedTuple):
    path: list[Node]  # empty if there is none, or if the program gives only a cost
    cost: float | None
    order: list[Node]


class Hookup:
    """A kind of map adds how a problem goes into the places, and how nodes are spelled."""

    def __init__(self, call: Call, places: list[Place], printed: str, seconds: float) -> None:
        self.call = call
        self.printed = printed  # by the whole file, in its own run
        self.places = places
        self.seconds = seconds
        self.path_reader: PathReader | None = None
        self.spoiled_reader: PathReader | None = None  # takes its place once all is learned
        self.cost_reader: CostReader | None = None
        self.lookout: Lookout | None = None
        self.facts: dict[str, str] = {}  # for astar
        self.example: Problem
        self.make_call: Callable[[Call], Any] = Call.make  # for each call that the search makes

    def learn(self, choices: Choices) -> None:
        """Raises Misfit if the choices lead to no proven hook-up."""
        raise NotImplementedError

    def put(self, problem: Problem) -> None:
        raise NotImplementedError

    def node(self, value: Any) -> Node | None:
        raise NotImplementedError

    def words(self, text: str, style: int) -> list[tuple[int, Node]]:
        raise NotImplementedError

    def name(self, node: Node) -> str:
        """As a reply has it."""
        raise NotImplementedError

    def has_path(self, problem: Problem) -> bool:
        raise NotImplementedError

    def example_file(self, name: Callable[[Node], str]) -> str:
        raise NotImplementedError

    def solve(self, problem: Problem, seconds: float) -> Answer | Trouble:
        """Takes and gives astar's names for the nodes."""
        return self.answer(problem, seconds)

    def is_as_good(self, path: list[Node], other: list[Node]) -> bool:
        """On the example, where a tie may go another way once it has been through our hands."""
        return path == other

    def run_here(self, problem: Problem | None, orders: Orders | None = None) -> Outcome:
        """Only for a child process. With no problem, the file's own example is left as it is."""

        def on_call(call: Call) -> Any:
            if orders is not None:
                orders.visit(call.number, lambda: {**dict(enumerate(call.args)), **call.keywords})
            return self.make_call(call)

        if problem is not None:
            self.put(problem)
        hooks.on_call = on_call
        if orders is not None:
            visit = orders.visit
            hooks.on_loop = lambda site, frame: visit(site, lambda: dict(frame.f_locals))
        returned = None
        with contextlib.suppress(SystemExit):
            returned = self.call.make()
            if hasattr(returned, "__next__"):
                returned = list(returned)
        hooks.on_call = hooks.on_loop = None
        values = {"returned": returned, "kept": self.kept()}
        return Outcome(values, guard.take_printed(), problem or self.example, self)

    def kept(self) -> dict[Any, Any]:
        """What the call may have left its answer in."""
        kept: dict[Any, Any] = {i: place.get() for i, place in enumerate(self.places)}
        for i, value in list(kept.items()):
            if self.places[i].kind == "argument" and hasattr(value, "__dict__"):
                kept.update({(i, name): part for name, part in vars(value).items()})
        return {**kept, **self.call.function.__globals__}

    def probe(self, problem: Problem, look: Callable[[Outcome], T]) -> T | Trouble:
        return in_child(lambda: look(self.run_here(problem)), PROBE_SECONDS)

    def answer(self, problem: Problem | None, seconds: float = PROBE_SECONDS) -> Answer | Trouble:
        def work() -> Answer:
            orders = Orders(self.node, self.lookout) if self.lookout else None
            if orders is not None:
                finish, first = guard.carry_on, orders.first
                guard.carry_on = lambda trouble: finish(trouble._replace(order=first(MOST_TOLD)))
            outcome = self.run_here(problem, orders)
            path = answers.read_path(self.path_reader, outcome) if self.path_reader else []
            cost = answers.numbers(outcome).get(self.cost_reader) if self.cost_reader else None
            order = orders.seen.get(self.lookout, []) if orders and self.lookout else []
            return Answer(path, cost, order)

        return in_child(work, seconds)

    def observe(self, problem: Problem, orders: Orders | None, get: Callable[[], T]) -> T:
        """What was seen of a run, even of one that crashed or never ended."""

        def work() -> T:
            finish: Callable[[Any], object] = guard.carry_on
            guard.carry_on = lambda _: finish(get())
            hooks.sums = None if orders else []
            with contextlib.suppress(Exception):
                self.run_here(problem, orders)
            return get()

        seen = in_child(work, PROBE_SECONDS)
        return get() if isinstance(seen, Trouble) else seen

    def sums(self, problem: Problem) -> Sums:
        return self.observe(problem, None, lambda: hooks.sums or [])

    def orders(self, problem: Problem) -> dict[Lookout, list[Node]]:
        orders = Orders(self.node, None)
        return self.observe(problem, orders, lambda: orders.seen)

    def readers(
        self, problem: Problem, fits: Callable[[list[Node]], bool]
    ) -> tuple[list[PathReader], dict[CostReader, float]]:
        """The readers that get a fitting path from a probe, and all the numbers that it gave."""
        found = self.probe(
            problem, lambda o: (answers.find_path_readers(o, fits), answers.numbers(o))
        )
        return ([], {}) if isinstance(found, Trouble) else found

    def is_called_path(self, reader: PathReader) -> bool:
        """Whether the program offers this as its path, and not as a list of what it visited."""
        source = reader.source
        is_trace = source.form == "lines" and reader.lacks_goal
        if is_trace or (source.way and source.way[0] != answers.RETURNED):
            return False
        said = self.printed if source.way else source.label
        is_order = re.search("(?i)travers|visit|order|expan|explor|closed", said) is not None
        return not is_order and re.search("(?i)path|route", said) is not None

    def find_spoiled_path(self, probes: list[tuple[Any, list[Node]]]) -> PathReader | None:
        """A right cost, or right parents, must not hide that the path that is given is not whole.

        A returned list that keeps to each probe's path is the program's path. There is no verdict
        on a printed one, which may be a line of a trace, or if nothing shows that the search ended.
        """

        def fitting(problem: Problem, path: list[Node]) -> list[PathReader]:
            whole, between = set(path), set(path[1:-1])
            return self.readers(problem, lambda n: set(n) <= whole and bool(set(n) & between))[0]

        if self.path_reader is not None and answers.is_given(self.path_reader):
            return None
        one, other = (set(filter(answers.is_verbatim, fitting(*probe))) for probe in probes)
        returned = [reader for reader in one & other if reader.source.way]
        is_proven = self.path_reader is not None or self.cost_reader is not None
        if not is_proven if returned else any(map(self.is_called_path, one & other)):
            raise Misfit("part-path")
        return min(returned, key=repr, default=None)

    def prove(self) -> None:
        """The file's own example, sent through our encoding, must give the file's own answer."""
        self.path_reader = self.spoiled_reader or self.path_reader
        if self.path_reader and self.cost_reader and answers.is_in_last_entry(self.cost_reader.way):
            self.cost_reader = None  # the program did not give it as its path's cost
        own, sent = self.answer(None, self.seconds), self.answer(self.example, self.seconds)
        if isinstance(own, Trouble) or isinstance(sent, Trouble):
            raise Misfit("differs")
        has_same_cost = math.isclose(own.cost or 0, sent.cost or 0, rel_tol=1e-3)
        if not (self.is_as_good(own.path, sent.path) if self.path_reader else has_same_cost):
            raise Misfit("differs")


def in_step(one: Sums, other: Sums) -> Iterator[tuple[Sum, Sum]]:
    """The sums of two runs side by side, until the runs part."""
    return itertools.takewhile(lambda pair: pair[0][0] == pair[1][0], zip(one, other))


def gs_and_hs(one: Sums, other: Sums) -> Iterator[tuple[float, float, float]]:
    """Finds each sum g + h in two runs that differ only in h."""
    for (_, *terms), (_, *other_terms) in in_step(one, other):
        for g, h in ((0, 1), (1, 0)):
            if 0 < terms[g] == other_terms[g] < math.inf and terms[h] != other_terms[h]:
                yield terms[g], terms[h], other_terms[h]


def g_and_h(one: Sums, other: Sums) -> Seen:
    return next(gs_and_hs(one, other), None)
