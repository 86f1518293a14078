"""A problem that is defined by rules, listed state by state into a graph.

The rules are plain functions, or the methods of an object as in Russell and Norvig's book,
Berkeley's CS188 or Stanford's CS221. A name suggests what a function is for, and calling it shows
what it takes and gives.
"""

from __future__ import annotations

import contextlib
import itertools
import math
import re
import time
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, Callable

from .places import is_own_module
from .problems import Graph, Node, graph_file, is_number
from .running import Declined
from .ways import attributes

MOST_STATES, MOST_EDGES, MOST_GOALS, LONGEST_NAME = 200_000, 2_000_000, 1000, 60
STATES_TRIED = 60
SECONDS_BETWEEN_REPORTS = 0.25
ROLES = {
    "start": r"start|init|begin|origin|source",
    "goal": r"goal|end|solved|final|done|terminal|target|finished",
    "moves": r"succ|neighb|child|expand|action|move|next|adjacent",
    "result": r"result|apply|transition|move|next|step|succ",
    "cost": r"cost",
    "h": r"^h\d*$|^h_|^(?!null|zero|trivial).*(heur|estimat|manhattan|misplaced)",
}
ROW = re.compile(r"\((.,){2}.\)|\d{4,5}")
Moves = Callable[[Any], list[tuple[Any, float]]]
Members = dict[str, Any]


def frozen(state: Any) -> Any:
    """A key that is equal for equal states, though they be lists."""
    hashing: Any = type(state).__hash__
    if hashing is not object.__hash__:
        with contextlib.suppress(TypeError):
            hash(state)
            return state
    if isinstance(state, (list, tuple)):
        return tuple(map(frozen, state))
    if isinstance(state, set):
        return frozenset(state)
    parts = state if isinstance(state, dict) else attributes(state)
    return frozenset((key, frozen(part)) for key, part in parts.items()) if parts else state


def spelled(state: Any) -> str:
    """Briefly, as 2100 for four discs on their pegs, or 283/164/705 for a board."""
    if type(state) is int:
        return str(state)
    if isinstance(state, (list, tuple)):
        parts = [spelled(part) for part in state]
        if len(parts) > 3 and {len(part) for part in parts} == {1}:
            return "".join(parts)
        if (
            len(parts) > 2
            and isinstance(state[0], (list, tuple))
            and all(map(ROW.fullmatch, parts))
        ):
            return "/".join(part[1::2] if part[0] == "(" else part for part in parts)
        return "(" + ",".join(parts) + ")"
    if isinstance(state, (set, frozenset)):
        return "{" + ",".join(sorted(map(spelled, state))) + "}"
    if isinstance(state, dict):
        return "{" + ",".join(f"{key}={spelled(part)}" for key, part in state.items()) + "}"
    if attributes(state) and " at 0x" in str(state):
        return spelled(list(attributes(state).values()))
    return "/".join(" ".join(line.split()) for line in str(state).strip().splitlines())


def unique_name(state: Any, number: int, taken: dict[str, int]) -> str:
    """A name that is too long, or is taken, ends with the state's number."""
    name = spelled(state)
    is_fit = name and name not in taken and len(name) <= LONGEST_NAME
    return name if is_fit else f"{name[: LONGEST_NAME - 8]}~{number}"


def attempt(function: Callable[..., Any], *args: Any) -> Any:
    """None if the function does not take these."""
    try:
        result = function(*args)
        return list(result) if hasattr(result, "__next__") else result
    except Exception:
        return None


def takes(function: Any, count: int) -> bool:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    if code is None:
        return False
    most: int = code.co_argcount - hasattr(function, "__self__")
    defaults = getattr(getattr(function, "__wrapped__", function), "__defaults__", None) or ()
    return most - len(defaults) <= count <= most


def is_alike(one: Any, other: Any) -> bool:
    """Whether both may be states of one problem."""
    if isinstance(one, (list, tuple)) and isinstance(other, (list, tuple)):
        if len(one) == len(other) and len(set(map(type, other))) > 1:
            return all(a is None or b is None or is_kin(a, b) for a, b in zip(one, other))
        return all(any(is_kin(a, b) for b in other) for a in one) or not other
    return is_kin(one, other)


def is_kin(one: Any, other: Any) -> bool:
    kinds: Any = ((list, tuple), (set, frozenset), (int, float), type(other))
    return any(isinstance(one, kind) and isinstance(other, kind) for kind in kinds)


class Rules:
    """Raises LookupError if the members hold no start, no moves or no goal."""

    def __init__(self, members: Members, owner: Any, scope: Members, wanted: list[str]) -> None:
        self.members, self.owner = members, owner
        starts = [value for value in self.named("start") if not callable(value)]
        if owner is not None or not starts:
            starts = [*map(attempt, self.named("start", 0)), *starts]
        self.start = next((start for start in starts if start is not None), None)
        if self.start is None:
            raise LookupError
        goals = [v for v in self.named("goal") if not callable(v) and is_alike(v, self.start)]
        self.goal = goals[0] if goals else None
        self.is_goal = self.find_goal_test()
        readings = list(self.possible_moves())
        if not readings:
            raise LookupError
        self.moves = max(readings, key=self.reach)
        self.h = self.find_h({**scope, **members}, wanted)

    def named(self, role: str, count: int | None = None) -> list[Any]:
        found = [v for name, v in self.members.items() if re.search(ROLES[role], name, re.I)]
        return [value for value in found if count is None or takes(value, count)]

    def find_goal_test(self) -> Callable[[Any], Any]:
        for test in self.named("goal", 1):
            if isinstance(attempt(test, self.start), bool):
                return applied(test, lambda state: (state,))
        if self.goal is None:
            raise LookupError
        goal = frozen(self.goal)
        return lambda state: frozen(state) == goal

    def step_cost(self, action: Any, after: Any) -> Callable[[Any, Any, Any], float]:
        forms: list[Callable[[Any, Any, Any], tuple[Any, ...]]] = [
            lambda s, a, t: (0, s, a, t),
            lambda s, a, t: (s, a, t),
            lambda s, a, t: (s, t) if a is None else (s, a),
            lambda s, a, t: (s, t),
        ]
        for cost, form in itertools.product(self.named("cost"), forms):
            args = form(self.start, action, after)
            if takes(cost, len(args)) and is_number(attempt(cost, *args)):
                return applied(cost, form)
        return lambda s, a, t: 1

    def by_actions(self, actions: Any, result: Any, first: Any) -> Moves:
        cost = self.step_cost(first, result(self.start, first))
        return lambda s: [(t, cost(s, a, t)) for a in actions(s) for t in [result(s, a)]]

    def by_states(self, successors: Any, first: Any) -> Moves:
        cost = self.step_cost(None, first)
        return lambda s: [(t, cost(s, None, t)) for t in successors(s)]

    def by_fields(self, successors: Any, first: Any, at: int) -> Moves:
        """Each move is a record, whose last other number is its cost."""
        numbers = [i for i, part in enumerate(first) if i != at and is_number(part)]
        cost = self.step_cost(None, first[at])

        def moves(state: Any) -> list[tuple[Any, float]]:
            given = successors(state)
            items = given.items() if isinstance(given, dict) else given
            return [(m[at], m[numbers[-1]] if numbers else cost(state, None, m[at])) for m in items]

        return moves

    def possible_moves(self) -> Iterator[Moves]:
        for function in self.named("moves", 1):
            given = attempt(function, self.start)
            if not isinstance(given, (list, tuple, set, frozenset, dict, range, str)) or not given:
                continue
            action = next(iter(given))
            for result in self.named("result", 2):
                if is_alike(attempt(result, self.start, action), self.start):
                    yield self.by_actions(function, result, action)
                    return
            first = next(iter(given.items())) if isinstance(given, dict) else action
            if is_alike(first, self.start) and not isinstance(given, dict):
                yield self.by_states(function, first)
            for at, part in enumerate(first if isinstance(first, (list, tuple)) else ()):
                if is_alike(part, self.start):
                    yield self.by_fields(function, first, at)

    def reach(self, moves: Moves) -> tuple[bool, int]:
        """Whether this way of reading the moves leads to a goal, and to how many states."""
        seen, states = {frozen(self.start)}, [self.start]
        for state in itertools.islice(states, STATES_TRIED):
            found = [] if attempt(self.is_goal, state) else attempt(moves, state)
            if found is None:
                return False, 0
            for after, _ in found:
                if frozen(after) not in seen:
                    seen.add(frozen(after))
                    states.append(after)
        return any(attempt(self.is_goal, state) for state in states), len(states)

    def find_h(self, members: Members, wanted: list[str]) -> Callable[[Any], Any] | None:
        forms: list[Callable[[Any], tuple[Any, ...]]] = [
            lambda s: (s,),
            lambda s: (SimpleNamespace(state=s),),
            lambda s: (s, self.owner),
            lambda s: (s, self.goal),
            lambda s: (self.owner, s),
        ]
        found: dict[str, Callable[[Any], Any]] = {}
        functions = []  # one may go by two names
        for (name, h), form in itertools.product(members.items(), forms):
            is_h = name in wanted or re.search(ROLES["h"], name, re.I)
            if is_h and isinstance(h, dict) and is_number(h.get(frozen(self.start))):
                found[name] = applied(h.__getitem__, lambda state: (frozen(state),))
            elif is_h and takes(h, len(form(None))) and is_number(attempt(h, *form(self.start))):
                if h not in functions:
                    found[name] = applied(h, form)
                functions.append(h)
        chosen = [name for name in found if name in wanted] or list(found)
        if len(chosen) > 1:
            raise Declined("choose", ", ".join(chosen))
        return found[chosen[0]] if chosen else None


def applied(function: Any, form: Callable[..., tuple[Any, ...]]) -> Callable[..., Any]:
    """The function, with its arguments put into the form that it takes."""
    return lambda *args: function(*form(*args))


def find_rules(scope: Members, wanted: list[str]) -> Rules | None:
    """`wanted` has the names that the user gave, of a problem or of an h."""
    found: dict[str, Rules] = {}
    for name, value in reversed(scope.items()):
        is_new = not any(value is rules.owner for rules in found.values())
        if is_own_module(type(value).__module__) and not callable(value) and is_new:
            members = {key: getattr(value, key, None) for key in dir(value) if key[:2] != "__"}
            with contextlib.suppress(LookupError):
                found[name] = Rules(members, value, scope, wanted)
    chosen = [name for name in found if name in wanted] or list(found)
    if len(chosen) > 1:
        raise Declined("choose", ", ".join(chosen))
    with contextlib.suppress(LookupError):
        return found[chosen[0]] if chosen else Rules(scope, None, scope, wanted)
    return None


def checked(number: Any, state: Any) -> float:
    if not is_number(number) or not number >= 0:
        raise Declined("bad-number", f"{number!r}, {spelled(state)}")
    return float(number)


def list_states(rules: Rules, report: Callable[[int], None]) -> str:
    """As a .graph file. A search ends at a goal, so no moves are listed from one."""
    numbers, states = {frozen(rules.start): 0}, [rules.start]
    graph = Graph({}, {}, 0, None)
    goals: list[Node] = []
    names: dict[str, int] = {}
    edge_count, next_report = 0, time.monotonic() + SECONDS_BETWEEN_REPORTS
    for number, state in enumerate(states):
        names[unique_name(state, number, names)] = number
        out = graph.edges[number] = []
        if rules.h is not None:
            graph.h[number] = checked(rules.h(state), state)
        is_goal = rules.is_goal(state)
        goals += [number] if is_goal else []
        for after, cost in [] if is_goal else rules.moves(state):
            to = numbers.setdefault(frozen(after), len(states))
            states += [after] if to == len(states) else []
            out += [(to, cost)] if checked(cost, state) < math.inf else []
        edge_count += len(out)
        if len(states) > MOST_STATES or edge_count > MOST_EDGES or len(goals) > MOST_GOALS:
            raise Declined("too-large")
        if time.monotonic() > next_report:
            report(len(states))
            next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS
    if not goals:
        raise Declined("no-goal", str(len(states)))
    return graph_file(graph, {number: name for name, number in names.items()}, goals)
