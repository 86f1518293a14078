"""Runs the user's code with no keyboard, no window and a limit on time, and says what stopped it.

Code that must be stopped is not unwound, since a bare `except:` would catch that. Whoever runs it
gives a function that carries on from there, and never returns.
"""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import queue
import re
import resource
import signal
import sys
import time
import traceback
from types import FrameType
from typing import Any, Callable, NamedTuple, NoReturn, TypeVar

MOST_PRINTED = 4 << 20
MOST_MEMORY = 2 << 30
# Limits are on the processor's time, so that a busy machine cannot make a right program hang. The
# clock is only for one that is blocked.
CLOCK_FACTOR, CLOCK_SLACK = 4, 20
WINDOWS = ("tkinter", "turtle", "pygame", "pyglet", "PyQt5", "PyQt6", "PySide6", "wx", "curses")
T = TypeVar("T")


class Trouble(NamedTuple):
    kind: str  # a word in the table of process/python.c
    line: int = 0
    detail: str = ""
    report: str = ""  # as Python would have printed it
    is_meant: bool = False  # the file's own `raise` statement made it
    order: tuple[Any, ...] = ()  # the nodes that a search had expanded by then


class Declined(Exception):
    def __init__(self, kind: str, detail: str = "", line: int = 0) -> None:
        self.trouble = Trouble(kind, line, detail)


def report_of(frames: list[traceback.FrameSummary]) -> str:
    return "".join(f"line {f.lineno}, in {f.name}: {f.line}\n" for f in frames[-3:])


class Guard:
    def __init__(self) -> None:
        self.folder = self.path = ""
        self.printed = io.BytesIO()
        self.carry_on: Callable[[Trouble], object] = print

    def own_frames(self, frames: traceback.StackSummary) -> list[traceback.FrameSummary]:
        """Those in the file, or in one beside it."""
        beside = (
            frame.filename for frame in frames if os.path.dirname(frame.filename) == self.folder
        )
        files = {self.path, *beside}
        return [frame for frame in frames if frame.filename in files]

    def line_in(self, frames: list[traceback.FrameSummary]) -> int:
        return next((f.lineno or 0 for f in frames[::-1] if f.filename == self.path), 0)

    def stop(self, kind: str, detail: str = "") -> NoReturn:
        set_timers(0)
        frames = self.own_frames(traceback.extract_stack())
        line = self.line_in(frames)
        self.carry_on(Trouble(kind, line, detail, report_of(frames)))
        os._exit(1)

    def trouble_from(self, error: BaseException) -> Trouble:
        frames = self.own_frames(traceback.extract_tb(error.__traceback__))
        line = self.line_in(frames) if frames else getattr(error, "lineno", 0) or 0
        last = traceback.format_exception_only(type(error), error)[-1]
        if isinstance(error, ModuleNotFoundError):
            return Trouble("module", line, error.name or "", last)
        report = report_of(frames) + last
        kind = "hangs" if isinstance(error, MemoryError) else "raises"
        is_meant = bool(frames) and re.search(r"(^|: )raise\b", frames[-1].line or "") is not None
        return Trouble(kind, line, last, report, is_meant)

    def take_printed(self) -> str:
        text = self.printed.getvalue().decode(errors="replace")
        self.printed.seek(0)
        self.printed.truncate()
        return text


guard = Guard()


class Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        guard.stop("input")


class Screen(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if guard.printed.tell() > MOST_PRINTED:
            guard.stop("floods")
        return guard.printed.write(data)


class WindowFinder:
    def find_spec(self, name: str, _path: Any, _target: Any = None) -> None:
        if name in WINDOWS:
            guard.stop("window", name)


def set_timers(seconds: float) -> None:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds and seconds * CLOCK_FACTOR + CLOCK_SLACK)


def on_timer(_number: int, _frame: FrameType | None) -> None:
    guard.stop("hangs")


def take_over(path: str) -> None:
    """Makes this process look like `python3 FILE` in the file's folder, with no one at the keys."""
    guard.folder, guard.path = os.path.split(os.path.realpath(path))
    os.chdir(guard.folder)
    sys.argv = [guard.path]
    sys.path.insert(0, guard.folder)
    for name in list(sys.modules):  # a queue.py beside the file comes before the library's
        if name not in sys.builtin_module_names and os.path.exists(f"{name}.py"):
            del sys.modules[name]
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(sys.getrecursionlimit() * 4)  # the hooks add frames to each call
    sys.meta_path.insert(0, WindowFinder())
    os.environ["MPLBACKEND"] = "Agg"
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()))
    screen: Any = Screen()
    sys.stdout = io.TextIOWrapper(screen, "utf-8", "replace", write_through=True)
    sys.stderr = os.fdopen(nowhere, "w")
    signal.signal(signal.SIGPROF, on_timer)
    signal.signal(signal.SIGALRM, on_timer)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

    # A pause for an animation changes no answer, and no thread will ever fill an empty queue.
    def get(self: queue.Queue[Any], block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and self.empty():
            guard.stop("hangs")
        return plain_get(self, block, timeout)

    queues: Any = queue.Queue
    plain_get, queues.get = queues.get, get
    time.sleep = lambda _: None


def in_child(work: Callable[[], T], seconds: float) -> T | Trouble:
    """Does the work in a copy of this process, so that nothing that it changes lasts."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:

        def finish(result: object) -> NoReturn:
            try:
                set_timers(0)
                with open(writing, "wb") as pipe:
                    pipe.write(pickle.dumps(result))
            finally:
                os._exit(0)

        if "random" in sys.modules:  # so that two runs differ only as their problems do
            sys.modules["random"].seed(0)
        guard.carry_on = finish
        guard.take_printed()
        set_timers(seconds)
        try:
            finish(work())
        except Declined as declined:
            finish(declined.trouble)
        except BaseException as error:
            set_timers(0)
            finish(guard.trouble_from(error))
    os.close(writing)
    with open(reading, "rb") as pipe:
        data = pipe.read()
    while os.waitpid(-1, os.WNOHANG)[0] not in (0, child):  # a later call can reap this one
        pass
    result: T | Trouble = pickle.loads(data) if data else Trouble("dies")
    return result
