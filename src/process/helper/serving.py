"""Answers astar's requests. Each request and each reply is a text that ends with a zero byte.

    search NAME    find the search, or the function NAME; gives facts, an empty line, and its map
    example        run the search on the file's own example
    a problem      run the search on that, as `astar test` writes it for any program

A run's reply is a status line, and then the take:, path: and cost: lines of any program. A request
that cannot be met gets "trouble: KIND", with "line:" and "detail:".
"""

from __future__ import annotations

import math
import os
import sys
from typing import Any, BinaryIO

from .choices import Misfit, take_turns
from .finding import WHOLE_FILE, Run, Snapshot
from .graphs import GraphHookup
from .grids import GridHookup
from .hooks import Call, hooks
from .hookup import Answer, Hookup
from .places import Place, Survey
from .problems import Grid, Problem, number_text, read_problem
from .running import Trouble, guard, take_over


def hook_up(call: Call, places: list[Place], printed: str, seconds: float) -> Hookup | Trouble:
    """One that shows the order is surer than one that does not."""
    furthest, unordered = Misfit("no-map"), None
    for kind, choices in take_turns([GridHookup, GraphHookup]):
        hookup = kind(call, places, printed, seconds)
        try:
            hookup.learn(choices)
        except Misfit as misfit:
            furthest = max(furthest, misfit, key=lambda one: one.progress)
            if os.environ.get("ASTAR_DEBUG"):
                import traceback

                at = traceback.extract_tb(misfit.__traceback__)[-2:]
                print(
                    call.function.__name__,
                    choices.given,
                    misfit.kind,
                    [(f.name, f.lineno) for f in at],
                    file=sys.__stderr__,
                )
            continue
        if hookup.lookout is not None:
            return hookup
        unordered = unordered or hookup
    return unordered or Trouble(furthest.kind)


def has_path(problem: Problem, hookup: Hookup) -> bool:
    if not isinstance(problem, Grid):
        return problem.start in problem.true_costs()
    assert isinstance(hookup, GridHookup)
    return hookup.can_reach(problem)


def reply_lines(hookup: Hookup, problem: Problem, answer: Answer) -> list[str]:
    """Programs say "no path" in many ways, and so anything but a whole path is taken for that."""
    path, cost = answer.path, answer.cost
    lines = [f"take: {hookup.name(node)}" for node in answer.order]
    if hookup.path_reader is None:
        is_cost = cost is not None and 0 <= cost < math.inf
        is_none = not is_cost or (not cost and problem.start != problem.goal)
        return [*lines, "path: none" if is_none else f"cost: {number_text(cost or 0)}"]
    if problem.start == problem.goal and set(path) <= {problem.start}:
        return [*lines, f"path: {hookup.name(problem.start)}"]
    reader = hookup.path_reader
    is_whole = path[:1] + path[-1:] == [problem.start, problem.goal]
    is_whole &= len(path) > 1 + reader.lacks_start + reader.lacks_goal and None not in path
    if not path or (not is_whole and not has_path(problem, hookup)):
        return [*lines, "path: none"]
    lines.append("path: " + " ".join("?" if n is None else hookup.name(n) for n in path))
    return [*lines, *([] if cost is None else [f"cost: {number_text(cost)}"])]


class Search:
    """What a snapshot does when it is woken."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.hookup: Hookup

    def obey(self, call: Call, order: Any) -> Any:
        return self.run(*order) if isinstance(order[0], str) else self.learn(call, *order)

    def learn(self, call: Call, names: set[str], literals: set[int], printed: str) -> str | Trouble:
        hookup = hook_up(call, Survey(call, names, literals).places, printed, self.seconds)
        if isinstance(hookup, Trouble):
            return hookup
        self.hookup = hookup
        hookup.facts["answer"] = "path" if hookup.path_reader else "cost"
        hookup.facts["order"] = "seen" if hookup.lookout else "unseen"
        facts = "".join(f"{name}: {value}\n" for name, value in hookup.facts.items())
        return f"{facts}\n{hookup.example_file()}"

    def run(self, request: str, seconds: float) -> str:
        hookup = self.hookup
        problem = hookup.example if request == "example" else read_problem(request)
        is_own = problem is hookup.example
        answer = hookup.answer(None, seconds) if is_own else hookup.solve(problem, seconds)
        if isinstance(answer, Trouble) and answer.is_meant and not has_path(problem, hookup):
            return "status: ended\npath: none\n"
        if isinstance(answer, Trouble):
            print(answer.report, end="", file=sys.__stderr__, flush=True)
            return f"status: {answer.kind}\n"
        return "\n".join(["status: ended", *reply_lines(hookup, problem, answer), ""])


def choose_search(run: Run, name: str) -> tuple[Snapshot, str] | Trouble:
    printed = guard.take_printed()[-2000:]
    searches = [s for s in run.searches() if name in ("", s.name)]
    searches.sort(key=lambda snapshot: not snapshot.is_named_for_it)
    named = [s for s in searches if s.is_named_for_it]
    found: list[tuple[Snapshot, str]] = []
    troubles = []
    for snapshot in searches:
        # Where one is named for A*, only a call that holds it, or is inside it, can stand for it.
        is_kin = not named or any(
            s in (snapshot, *snapshot.inner) or snapshot in s.inner for s in named[:1]
        )
        is_around = any(other in snapshot.inner for other, _ in found)
        if is_kin and not is_around and not (named and found):
            learned = snapshot.ask((snapshot.names, snapshot.literals, printed))
            if isinstance(learned, Trouble):
                line = 0 if snapshot.is_beside or snapshot.number == WHOLE_FILE else snapshot.line
                title = (
                    os.path.basename(run.path) if snapshot.number == WHOLE_FILE else snapshot.title
                )
                troubles.append(learned._replace(line=line, detail=title))
            else:
                found.append((snapshot, learned))
    if len(found) > 1:
        return Trouble("several", 0, ", ".join(snapshot.name for snapshot, _ in found))
    if found:
        return found[0]
    if troubles:
        return next((trouble for trouble in troubles if trouble.kind != "no-map"), troubles[0])
    return Trouble("no-such-function" if name else "no-search", 0, name)


def trouble_text(trouble: Trouble) -> str:
    detail = " ".join(trouble.detail.split())
    return f"trouble: {trouble.kind}\nline: {trouble.line}\ndetail: {detail}\n"


class Server:
    def __init__(self, requests: BinaryIO) -> None:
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

    def serve(self, run: Run, request: str, trouble: Trouble | None) -> None:
        hooks.on_call = None
        chosen = choose_search(run, request.partition(" ")[2])
        if isinstance(chosen, Trouble):
            self.send(trouble_text(trouble or chosen))
            os._exit(0)
        snapshot, learned = chosen
        title = "" if snapshot.number == WHOLE_FILE else snapshot.title
        self.send(f"call: {title}\nline: {snapshot.line}\n{learned}")
        while True:
            seconds, _, request = self.receive().partition("\n")
            reply = snapshot.ask((request, float(seconds)))
            self.send("status: dies\n" if isinstance(reply, Trouble) else reply)


def main(path: str, seconds: str) -> None:
    server = Server(sys.stdin.buffer)
    server.send("ready\n")
    request = server.receive()
    take_over(path)
    run = Run(guard.path, Search(float(seconds)).obey)
    run.start(float(seconds), lambda trouble: server.serve(run, request, trouble))
