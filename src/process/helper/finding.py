"""Runs the file once, and finds the call that is its search.

The first call of each function leaves a snapshot: a copy of the process, asleep at that moment.
Afterwards the likeliest is woken, and can make its call again and again with other data.
"""

from __future__ import annotations

import functools
import os
import pickle
import re
import sys
import traceback
import types
from typing import Any, Callable, NoReturn

from .choices import Misfit
from .hooks import Call, compile_with_hooks, hook_modules_in, hooks
from .running import Trouble, guard, set_timers

MOST_SNAPSHOTS = 60
WHOLE_FILE = -1  # the number of the call that is the file itself


class Snapshot:
    def __init__(self, call: Call, depth: int) -> None:
        code = call.function.__code__
        self.number, self.depth = call.number, depth
        self.name, self.line = code.co_name, code.co_firstlineno
        parameters = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
        self.title = f"{self.name}({', '.join(parameters)})"
        self.is_beside = code.co_filename != guard.path
        if self.is_beside:
            self.title = f"{os.path.basename(code.co_filename)[:-3]}.{self.title}"
        self.names: set[str] = set()  # in the code that ran during the call
        self.literals: set[int] = set()
        self.loops = self.has_ended = False
        self.inner: list[Snapshot] = []
        self.orders = self.reports = -1

    def ask(self, order: Any) -> Any:
        with open(self.orders, "wb", closefd=False) as pipe:
            pickle.dump(order, pipe)
        with open(self.reports, "rb", closefd=False) as pipe:
            try:
                return pickle.load(pipe)
            except EOFError:
                return Trouble("dies")

    def is_kin(self, other: Snapshot) -> bool:
        return other is self or other in self.inner or self in other.inner

    @property
    def is_named_for_it(self) -> bool:
        """Only to choose among several, as where a file has breadth-first search too."""
        return re.search(r"(?i)a_*(star|etoile|estre[l]+a|stern)", self.name) is not None


Obey = Callable[[Call, Any], Any]  # what a snapshot does with an order


def names_in(code: types.CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, types.CodeType))
    return set(code.co_names).union(*inner)


class Run:
    def __init__(self, path: str, obey: Obey) -> None:
        self.path, self.obey = path, obey
        self.module = types.ModuleType("__main__")
        self.snapshots: dict[int, Snapshot] = {}
        self.stack: list[tuple[int, Snapshot | None]] = []
        self.called: set[int] = set()
        self.arguments: dict[str, Any] = {}  # of the first calls, which may hold a problem's rules

    def sleep(self, call: Call, orders: int, reports: int) -> NoReturn:
        hooks.on_call = hooks.on_loop = None
        for snapshot in self.snapshots.values():
            os.close(snapshot.orders)
        try:
            with open(orders, "rb") as inbox, open(reports, "wb") as outbox:
                while inbox.peek(1):
                    pickle.dump(self.obey(call, pickle.load(inbox)), outbox)
                    outbox.flush()
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        os._exit(0)

    def take_snapshot(self, call: Call) -> Snapshot:
        snapshot = self.snapshots[call.number] = Snapshot(call, len(self.stack))
        orders, snapshot.orders = os.pipe()
        snapshot.reports, reports = os.pipe()
        if os.fork() == 0:
            self.sleep(call, orders, reports)
        os.close(orders)
        os.close(reports)
        return snapshot

    def on_call(self, call: Call) -> Any:
        snapshot = None
        is_new = call.number not in self.snapshots and len(self.snapshots) < MOST_SNAPSHOTS
        if is_new and call.function.__name__ != "<lambda>":
            snapshot = self.take_snapshot(call)
            self.called = set()
            for name, value in zip(call.function.__code__.co_varnames, call.args):
                if name != "self":
                    self.arguments.setdefault(name, value)
        if call.number not in self.called:
            self.called.add(call.number)
            for _, outer in [*self.stack, (0, snapshot)]:
                if outer is not None:
                    outer.names |= names_in(call.function.__code__)
                    outer.inner += [snapshot] if snapshot and outer is not snapshot else []
        return call.make() if snapshot is None else self.follow(call, snapshot)

    def follow(self, call: Call, snapshot: Snapshot) -> Any:
        turns, met, hooks.literals_met = hooks.turns, hooks.literals_met, snapshot.literals
        self.stack.append((call.number, snapshot))
        try:
            result = call.make()
            snapshot.has_ended = True
            return result
        except SystemExit:
            snapshot.has_ended = True
            raise
        finally:
            self.stack.pop()
            snapshot.loops = hooks.turns > turns or snapshot.name in call.function.__code__.co_names
            hooks.literals_met = met
            met |= snapshot.literals

    def start(self, seconds: float, then: Callable[[Trouble | None], object]) -> None:
        """`then` hears what stopped the file, if anything did."""
        guard.carry_on = then
        self.module.__file__ = self.path
        sys.modules["__main__"] = self.module
        hook_modules_in(sys.path[0])
        trouble = None
        try:
            with open(self.path, "rb") as file:
                code = compile_with_hooks(file.read(), self.path)
            whole = types.FunctionType(code, vars(self.module))
            hooks.on_call = self.on_call
            set_timers(seconds)
            self.on_call(Call(WHOLE_FILE, whole, [], {}, sys._getframe()))
        except SystemExit:
            pass
        except BaseException as error:
            trouble = guard.trouble_from(error)
        set_timers(0)
        then(trouble)

    def searches(self) -> list[Snapshot]:
        """The calls that may be the search, each before the calls that it is inside of."""
        found = [s for s in self.snapshots.values() if s.has_ended]
        found = [s for s in found if any(t.loops or t.is_named_for_it for t in (s, *s.inner))]
        return sorted(found, key=lambda snapshot: -snapshot.depth)


def choose_search(run: Run, name: str) -> Snapshot | Trouble:
    """A call that cannot be hooked up may be reached through one that it is inside of."""
    printed = guard.take_printed()[-2000:]

    @functools.cache
    def trouble_with(snapshot: Snapshot) -> Trouble | None:
        trouble: Trouble | None = snapshot.ask(
            ("learn", snapshot.names, snapshot.literals, printed)
        )
        return trouble

    def is_a_search(snapshot: Snapshot) -> bool:
        """As against a loop that only reads the map, or walks back along a path."""
        trouble = trouble_with(snapshot) if snapshot.loops else Trouble("no-map")
        return trouble is None or trouble.kind not in ("no-map", "no-ends")

    every = run.searches()
    named = [s for s in every if s.name == name or (not name and s.is_named_for_it)]
    innermost = (s for s in every if not any(map(is_a_search, s.inner)) and is_a_search(s))
    meant = named[:1] or ([] if name else list(innermost))
    if len(meant) > 1:
        return Trouble("several", 0, ", ".join(snapshot.name for snapshot in meant))
    tried = [*meant, *(s for s in every if not meant or s.is_kin(meant[0]))]
    for snapshot in meant if name else tried:
        rivals = (s for s in snapshot.inner if meant and not s.is_kin(meant[0]) and is_a_search(s))
        if not any(rivals):
            if (trouble := trouble_with(snapshot)) is None:
                return snapshot
            if trouble.kind in Misfit.FINAL:
                break
    if not tried or (name and not meant):
        return Trouble("no-such-function" if name else "no-search", 0, name)
    first = tried[0]
    is_file = first.number == WHOLE_FILE
    return (trouble_with(first) or Trouble("no-map"))._replace(
        line=0 if first.is_beside or is_file else first.line,
        detail=os.path.basename(run.path) if is_file else first.title,
    )
