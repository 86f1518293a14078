"""Answers astar's requests. Each request and each reply is a text that ends with a zero byte.

    search NAME    find the search, or the function NAME; gives facts, an empty line, and its map
    map NAMES      find the problem; gives "states: N" now and then, and goes on after "more"
    example        run the search on the file's own example
    a problem      run the search on that, as `astar test` writes it for any program

A run's reply is a status line, and then the take:, path: and cost: lines of any program. A request
that cannot be met gets "trouble: KIND", with "line:" and "detail:".
"""

from __future__ import annotations

import math
import os
import sys
import time
from typing import Any, BinaryIO

from .choices import Misfit, take_turns
from .data import data_text
from .finding import WHOLE_FILE, Run, Snapshot, choose_search
from .graphs import GraphHookup
from .grids import GridHookup
from .hooks import Call, hooks
from .hookup import Answer, Hookup
from .places import Place, Survey
from .problems import Problem, number_text, read_problem
from .rules import find_rules, list_states, spelled
from .running import Declined, Trouble, guard, set_timers, take_over

MOST_SECONDS = 15  # of guessing, for one call
STAND_IN = 999  # or more, for infinity


def hook_up(call: Call, places: list[Place], printed: str, seconds: float) -> Hookup | Trouble:
    """One that shows the order is surer than one that does not."""
    furthest, unordered = Misfit("no-map"), None
    deadline = time.monotonic() + MOST_SECONDS
    for kind, choices in take_turns([GridHookup, GraphHookup]):
        if time.monotonic() > deadline:
            break
        hookup = kind(call, places, printed, seconds)
        try:
            hookup.learn(choices)
        except Misfit as misfit:
            furthest = max(furthest, misfit, key=lambda one: one.progress)
            if misfit.kind == "own-costs":
                return Trouble(misfit.kind)
            continue
        if hookup.lookout is not None:
            return hookup
        unordered = unordered or hookup
    return unordered or Trouble(furthest.kind)


def reply_lines(hookup: Hookup, problem: Problem, answer: Answer) -> list[str]:
    """Programs say "no path" in many ways, and so anything but a whole path is taken for that."""
    path, cost = answer.path, answer.cost
    lines = [f"take: {hookup.name(node)}" for node in answer.order]
    if hookup.path_reader is None:
        is_cost = cost is not None and 0 <= cost < math.inf
        is_none = not is_cost or (not cost and problem.start != problem.goal)
        is_none |= (cost or 0) >= STAND_IN and not hookup.has_path(problem)
        return [*lines, "path: none" if is_none else f"cost: {number_text(cost or 0)}"]
    if problem.start == problem.goal and set(path) <= {problem.start}:
        return [*lines, f"path: {hookup.name(problem.start)}"]
    reader = hookup.path_reader
    is_whole = path[:1] + path[-1:] == [problem.start, problem.goal]
    is_whole &= len(path) > 1 + reader.lacks_start + reader.lacks_goal and None not in path
    if not path or (not is_whole and not hookup.has_path(problem)):
        return [*lines, "path: none"]
    lines.append("path: " + " ".join("?" if n is None else hookup.name(n) for n in path))
    return [*lines, *([] if cost is None else [f"cost: {number_text(cost)}"])]


class Search:
    """What a snapshot does when it is woken."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.hookup: Hookup

    def obey(self, call: Call, order: Any) -> Any:
        what, *details = order
        if what == "learn":
            return self.learn(call, *details)
        return self.describe(*details) if what == "describe" else self.run(*details)

    def learn(
        self, call: Call, names: set[str], literals: set[int], printed: str
    ) -> Trouble | None:
        hookup = hook_up(call, Survey(call, names, literals).places, printed, self.seconds)
        if isinstance(hookup, Trouble):
            return hookup
        self.hookup = hookup
        return None

    def describe(self, is_for_replies: bool) -> str:
        hookup = self.hookup
        hookup.facts["answer"] = "path" if hookup.path_reader else "cost"
        hookup.facts["order"] = "seen" if hookup.lookout else "unseen"
        facts = "".join(f"{name}: {value}\n" for name, value in hookup.facts.items())
        return f"{facts}\n{hookup.example_file(hookup.name if is_for_replies else spelled)}"

    def run(self, request: str, seconds: float) -> str:
        hookup = self.hookup
        problem = hookup.example if request == "example" else read_problem(request)
        is_own = problem is hookup.example
        answer = hookup.answer(None, seconds) if is_own else hookup.solve(problem, seconds)
        if isinstance(answer, Trouble) and answer.is_meant and not hookup.has_path(problem):
            return "status: ended\npath: none\n"
        if isinstance(answer, Trouble):
            print(answer.report, end="", file=sys.__stderr__, flush=True)
            takes = "".join(f"take: {hookup.name(node)}\n" for node in answer.order)
            return f"status: {answer.kind}\n{takes}"
        return "\n".join(["status: ended", *reply_lines(hookup, problem, answer), ""])


def trouble_text(trouble: Trouble) -> str:
    detail = " ".join(trouble.detail.split())
    return f"trouble: {trouble.kind}\nline: {trouble.line}\ndetail: {detail}\n"


class Server:
    def __init__(self, requests: BinaryIO, seconds: float) -> None:
        self.seconds = seconds
        self.requests = os.fdopen(os.dup(requests.fileno()), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")

    def receive(self) -> str:
        request = b""
        while not request.endswith(b"\0"):
            request += self.requests.read1() or os._exit(0)
        return request[:-1].decode(errors="surrogateescape")

    def send(self, reply: str) -> None:
        self.replies.write(reply.replace("\0", "").encode(errors="replace") + b"\0")
        self.replies.flush()

    def serve(self, run: Run, request: str, stop: Trouble | None) -> None:
        """A file that stops after its search, to draw the path, has done all that is needed."""
        hooks.on_call = None
        what, _, names = request.partition(" ")
        chosen = choose_search(run, names if what == "search" else "")
        if what == "map" and isinstance(chosen, Snapshot):
            self.send(chosen.ask(("describe", False)))
        elif what == "map" and stop is None and isinstance(chosen, Trouble):
            self.send_map(vars(run.module), run.arguments, names.split(","), chosen)
        elif isinstance(chosen, Trouble):
            self.send(trouble_text(stop or chosen))
        else:
            self.serve_search(chosen)
        os._exit(0)

    def serve_search(self, search: Snapshot) -> None:
        title = "" if search.number == WHOLE_FILE else search.title
        self.send(f"call: {title}\nline: {search.line}\n{search.ask(('describe', True))}")
        while True:
            seconds, _, request = self.receive().partition("\n")
            reply = search.ask(("run", request, float(seconds)))
            self.send("status: dies\n" if isinstance(reply, Trouble) else reply)

    def send_map(
        self, scope: dict[str, Any], arguments: dict[str, Any], names: list[str], why: Trouble
    ) -> None:
        """No data is taken from a file whose search was not understood, as it may be spoiled."""

        def report(states: int) -> None:
            set_timers(0)
            self.send(f"states: {states}\n")
            self.receive()
            set_timers(self.seconds)

        def give_up(trouble: Trouble) -> None:
            self.send(trouble_text(trouble))
            os._exit(0)

        guard.carry_on = give_up
        scope = {name: value for name, value in scope.items() if name[:2] != "__"}
        set_timers(self.seconds)
        try:
            if rules := find_rules({**arguments, **scope}, names):
                self.send(f"format: graph\n\n{list_states(rules, report)}")
            elif why.kind in ("no-search", "no-map"):
                self.send(f"format: python\n\n{data_text(scope)}")
            else:
                give_up(why)
        except Declined as declined:
            give_up(declined.trouble)
        except BaseException as error:
            give_up(guard.trouble_from(error))


def main(path: str, seconds: str) -> None:
    server = Server(sys.stdin.buffer, float(seconds))
    server.send("ready\n")
    request = server.receive()
    take_over(path)
    run = Run(guard.path, Search(float(seconds)).obey)
    run.start(float(seconds), lambda trouble: server.serve(run, request, trouble))
