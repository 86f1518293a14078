"""Reads a path and a cost from whatever a call returned, printed or left in its variables.

A probe has a known answer. Every reader that gets that answer is kept, the surest first, and each
further probe thins them out.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple, Protocol

from .problems import Grid, Node, Problem, is_number
from .ways import SEQUENCES, Way, explore, follow, parts

LONGEST_PATH = 100_000
LINES_READ = 400  # from the end
NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?!\w)")
COLOR = re.compile(r"\x1b\[[\d;]*m")
HEADINGS = dict(zip("URDLNESW", [(-1, 0), (0, 1), (1, 0), (0, -1)] * 2))
RETURNED, KEPT = ("item", "returned"), ("item", "kept")


class Spelling(Protocol):
    def node(self, value: Any) -> Node | None:
        """The node that a value is, whether or not the map has it."""

    def words(self, text: str, style: int) -> list[tuple[int, Node]]:
        """The nodes in a text, each with where it begins. There are two styles."""


class Outcome(NamedTuple):
    values: dict[str, Any]  # "returned", and "kept", which has the places after the call
    printed: str
    problem: Problem
    spelling: Spelling

    def lines(self) -> list[str]:
        lines = COLOR.sub("", self.printed).splitlines()[-LINES_READ:]
        return [line for line in lines if line.strip()]


class Source(NamedTuple):
    form: str  # a key of FORMS
    way: Way = ()
    item: Way = ()  # from an item to its node
    link: Way = ()  # from an item to its parent
    label: str = ""  # what a printed line begins with
    style: int = 0


class PathReader(NamedTuple):
    source: Source
    before: int  # how many nodes to pass over, as in "From S to G: S A G"
    after: int
    is_reversed: bool
    lacks_start: bool
    lacks_goal: bool


class CostReader(NamedTuple):
    way: Way  # or else it is printed
    label: str = ""
    position: int = 0  # among the line's numbers, from the end


def label_of(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]{2,}", text))


def from_list(source: Source, outcome: Outcome) -> list[Node]:
    items = follow(outcome.values, source.way)
    if not isinstance(items, SEQUENCES):
        return []
    return [outcome.spelling.node(follow(item, source.item)) for item in items]


def from_text(source: Source, outcome: Outcome) -> list[Node]:
    text = follow(outcome.values, source.way)
    words = outcome.spelling.words(text, source.style) if isinstance(text, str) else []
    return [node for _, node in words]


def from_texts(source: Source, outcome: Outcome) -> list[Node]:
    """A list such as ["Arad: 0", "Sibiu: 140"]."""
    items = follow(outcome.values, source.way)
    texts = map(str, items) if isinstance(items, SEQUENCES) else ()
    return [(outcome.spelling.words(text, 0) or [(0, None)])[0][1] for text in texts]


def from_moves(source: Source, outcome: Outcome) -> list[Node]:
    """Such as "RRD", ["North", "East"] or [(0, 1)]."""
    moves, nodes = follow(outcome.values, source.way), [outcome.problem.start]
    if not isinstance(outcome.problem, Grid) or not isinstance(moves, (str, *SEQUENCES)):
        return []
    for move in moves:
        step = HEADINGS.get(str(move)[:1].upper()) or outcome.spelling.node(move)
        if step is None:
            return []
        nodes.append((nodes[-1][0] + step[0], nodes[-1][1] + step[1]))
    return nodes if moves else []


def from_links(source: Source, outcome: Outcome) -> list[Node]:
    item, nodes = follow(outcome.values, source.way), []
    while (node := outcome.spelling.node(follow(item, source.item))) is not None:
        nodes.append(node)
        parent = follow(item, source.link)
        if parent is item or len(nodes) > LONGEST_PATH:
            break
        item = parent
    return nodes


def from_parents(source: Source, outcome: Outcome) -> list[Node]:
    table, node_of = follow(outcome.values, source.way), outcome.spelling.node
    if not isinstance(table, dict):
        return []
    parents = {node_of(key): node_of(follow(value, source.item)) for key, value in table.items()}
    nodes = [outcome.problem.goal]
    while nodes[-1] != outcome.problem.start and len(nodes) <= len(parents) + 1:
        if parents.get(nodes[-1]) is None:
            break
        nodes.append(parents[nodes[-1]])
    return nodes if len(nodes) > 1 or nodes == [outcome.problem.start] else []


def labeled_lines(outcome: Outcome, style: int) -> list[tuple[str, list[Node]]]:
    """A line that begins with a node goes by the label of the last line that has none."""
    found: list[tuple[str, list[Node]]] = []
    heading = ""
    for line in outcome.lines():
        words = outcome.spelling.words(line, style)
        label = label_of(line[: words[0][0]] if words else line)
        found.append((label or heading + ":", [node for _, node in words]))
        heading = label if label and not words else heading
    return found


def from_line(source: Source, outcome: Outcome) -> list[Node]:
    lines = labeled_lines(outcome, source.style)
    return next((nodes for label, nodes in lines[::-1] if label == source.label and nodes), [])


def from_lines(source: Source, outcome: Outcome) -> list[Node]:
    """The first node of each line, in the last run of lines with the label."""
    found: list[Node] = []
    for label, nodes in labeled_lines(outcome, source.style)[::-1]:
        if label == source.label and nodes:
            found.append(nodes[0])
        elif found:
            break
    return found[::-1]


FORMS: dict[str, Callable[[Source, Outcome], list[Node]]] = {
    "list": from_list,
    "text": from_text,
    "texts": from_texts,
    "moves": from_moves,
    "links": from_links,
    "parents": from_parents,
    "line": from_line,
    "lines": from_lines,
}


def sources_in(way: Way, value: Any, spelling: Spelling) -> Iterator[Source]:
    def to_nodes(item: Any) -> list[Way]:
        return [inner for inner, part in explore(item, 2) if spelling.node(part) is not None]

    if isinstance(value, str):
        yield from (Source("text", way, style=style) for style in (0, 1))
        yield Source("moves", way)
    elif isinstance(value, SEQUENCES) and value:
        yield from (Source("list", way, item) for item in to_nodes(value[-1]))
        yield from (Source(form, way) for form in ("texts", "moves"))
    elif isinstance(value, dict) and value:
        yield from (Source("parents", way, item) for item in to_nodes(list(value.values())[-1]))
    for step, part in parts(value):
        if type(part) is type(value):
            yield from (Source("links", way, item, (step,)) for item in to_nodes(value))


def sources(outcome: Outcome) -> Iterator[Source]:
    """A table of parents comes last, since the program may build its path from it wrongly."""
    returned = list(explore(outcome.values["returned"], 2, (RETURNED,)))
    kept = [((KEPT, ("item", key)), value) for key, value in outcome.values["kept"].items()]
    found = [s for way, value in returned for s in sources_in(way, value, outcome.spelling)]
    for style in (0, 1):
        labels = dict.fromkeys(label for label, _ in labeled_lines(outcome, style)[::-1])
        found += (Source(f, label=text, style=style) for text in labels for f in ("line", "lines"))
    found += (s for way, value in kept for s in sources_in(way, value, outcome.spelling))
    yield from sorted(found, key=lambda source: source.form == "parents")


def shape_path(reader: PathReader, nodes: list[Node], problem: Problem) -> list[Node]:
    nodes = nodes[reader.before : len(nodes) - reader.after]
    nodes = nodes[::-1] if reader.is_reversed else nodes
    start = [problem.start] if reader.lacks_start and nodes else []
    return start + nodes + ([problem.goal] if reader.lacks_goal and nodes else [])


def read_path(reader: PathReader, outcome: Outcome) -> list[Node]:
    return shape_path(reader, FORMS[reader.source.form](reader.source, outcome), outcome.problem)


def find_path_readers(outcome: Outcome, fits: Callable[[list[Node]], bool]) -> list[PathReader]:
    readers: list[PathReader] = []
    ends = ((False, False), (True, False), (False, True), (True, True))
    for source in sources(outcome):
        nodes = FORMS[source.form](source, outcome)
        spare = range(4 if source.form in ("line", "text") else 1)
        cuts = [(before, after) for before in spare for after in spare]
        for lacks in ends if len(nodes) < 40 else ():
            for is_reversed in (False, True):
                tried = (PathReader(source, *cut, is_reversed, *lacks) for cut in cuts)
                readers += (r for r in tried if fits(shape_path(r, nodes, outcome.problem)))
    return readers


def is_given(reader: PathReader) -> bool:
    """Whether the program returned or printed the path, and we did not have to look for it."""
    return reader.source.form != "parents" and KEPT not in reader.source.way[:1]


def is_verbatim(reader: PathReader) -> bool:
    """Whether it gives a returned list of nodes, or a printed line, just as it stands."""
    source, changes = reader.source, reader[1:]
    is_list = source.form == "list" and source.way[0] == RETURNED
    return (source.form == "line" or (is_list and not source.item)) and not any(changes)


def is_in_last_entry(way: Way) -> bool:
    """As in `return closed, path`, where the closed list ends with the goal and its f."""
    return len(way) == 4 and way[2] == ("item", -1)


def numbers(outcome: Outcome) -> dict[CostReader, float]:
    """Every number that the call returned or printed."""
    returned = explore(outcome.values["returned"], 2, (RETURNED,))
    found = {CostReader(way): value for way, value in returned if is_number(value)}
    if isinstance(outcome.values["returned"], list):  # of a path, only the end can hold its cost
        found = {r: n for r, n in found.items() if len(r.way) == 2 or r.way[1][1] == -1}
    for line in outcome.lines()[::-1]:
        words = outcome.spelling.words(line, 0)
        first = NUMBER.search(line)
        end = min(words[0][0] if words else len(line), first.start() if first else 0)
        for position, number in enumerate(NUMBER.findall(line)[::-1][:3]):
            found.setdefault(CostReader((), label_of(line[:end]), position), float(number))
    for way, value in explore(outcome.values["returned"], 3, (RETURNED,)):
        if is_number(value) and is_in_last_entry(way):
            found[CostReader(way)] = value
    return found
