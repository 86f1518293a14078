"""How a program holds a grid: as rows, or as a list of its walls, with a size and two ends."""

from __future__ import annotations

import copy
import itertools
import math
from collections import Counter
from typing import Any, Callable, NamedTuple

from .choices import Choices, Misfit
from .places import Place
from .problems import FLOOR, WALL, Cell, Grid, is_number
from .shapes import collection_like
from .ways import attributes

SMALLEST_SIDE = 3
Measure = Callable[[int, int], float]
MEASURES: tuple[Measure, ...] = (lambda a, b: a + b, math.hypot, max)


def cell_of(value: Any) -> Cell | None:
    is_pair = isinstance(value, (tuple, list)) and len(value) == 2
    return (value[0], value[1]) if is_pair and type(value[0]) is type(value[1]) is int else None


def is_rows(value: Any) -> bool:
    if not isinstance(value, (list, tuple)) or len(value) < SMALLEST_SIDE:
        return False
    if not all(isinstance(row, (list, tuple, str)) for row in value):
        return False
    return len(set(map(len, value))) == 1 and len(value[0]) >= SMALLEST_SIDE


def is_plain(rows: Any) -> bool:
    return all(isinstance(v, (int, float, str, type(None))) for row in rows for v in row)


def is_cells(value: Any) -> bool:
    if not isinstance(value, (list, tuple, set, frozenset)) or not value:
        return False
    return all((cell := cell_of(item)) is not None and min(cell) >= 0 for item in value)


def holds_terrain(value: Any) -> bool:
    """Whether it singles out some cells, as a table of blanks or a list of moves does not."""
    if isinstance(value, dict) and is_cells(list(value)):
        return any(is_number(cost) and 0 < cost < 999 for cost in value.values())
    return is_cells(value) and len(value) > 2 and any(max(cell) > 1 for cell in value)


def always(value: Any) -> Callable[..., Any]:
    return lambda *_: copy.deepcopy(value)


def rows_like(model: Any, rows: list[list[Any]]) -> Any:
    like: Any = "".join if isinstance(model[0], str) else type(model[0])
    return type(model)(like(row) for row in rows)


class End(NamedTuple):
    """One place that holds a cell, or two that hold its numbers."""

    cell: Cell
    places: tuple[Place, ...]

    def put(self, cell: Cell) -> None:
        if len(self.places) == 1:
            old = self.places[0].value
            self.places[0].put(cell if type(old) is tuple else collection_like(old, list(cell)))
        else:
            for place, number in zip(self.places, cell):
                place.put(number)


def find_ends(places: list[Place], is_inside: Callable[[Cell], bool]) -> list[End]:
    ends, i = [], 0
    while i < len(places):
        two = places[i : i + 2]
        is_split = len({(p.owner, p.kind) for p in two}) == 1 and two[0].kind != "literal"
        cell, pair = cell_of(places[i].value), cell_of([place.value for place in two])
        if cell is not None and is_inside(cell):
            ends.append(End(cell, (places[i],)))
        elif is_split and pair is not None and is_inside(pair):
            ends.append(End(pair, tuple(two)))
            i += 1
        i += 1
    return ends


class Layout:
    """The program's cells are (row, column), or (x, y) if it `is_flipped`. Ours are the first."""

    def __init__(self, places: list[Place], place: Place, choices: Choices) -> None:
        self.places, self.place = places, place
        self.is_flipped = False
        self.size: Cell
        self.ends: list[End] = []
        self.sizes: list[tuple[Place, int, int]] = []  # with its axis, and what is added to it
        self.can_resize = False
        self.border = 0  # of walls, round the example, which the program may count on
        self.shift = 0  # that border, once a problem has been put inside one
        self.example: Grid
        self.weights: Place | None = None  # a table of the cells that cost more
        self.read(choices)
        if any(
            holds_terrain(p.value) for p in self.places if p is not place and p is not self.weights
        ):
            raise Misfit("unreached")

    def read(self, choices: Choices) -> None:
        raise NotImplementedError

    def put_cells(self, grid: Grid) -> None:
        raise NotImplementedError

    def turned(self, cell: Cell) -> Cell:
        return (cell[1], cell[0]) if self.is_flipped else cell

    def is_inside(self, cell: Cell) -> bool:
        return all(0 <= at < side for at, side in zip(self.turned(cell), self.size))

    def choose_ends(self, choices: Choices, marked: list[Cell]) -> tuple[Cell, Cell]:
        ends = find_ends([p for p in self.places if p is not self.place], self.is_inside)
        held = [self.turned(end.cell) for end in ends if end.places[0].kind != "literal"]
        cells = list(dict.fromkeys(held + marked + [self.turned(end.cell) for end in ends]))[:4]
        pairs = sorted(itertools.permutations(cells, 2), key=lambda p: max(map(cells.index, p)))
        start, goal = choices.pick(pairs, "no-ends")
        self.ends = [end for end in ends if self.turned(end.cell) in (start, goal)]
        written = [end for end in self.ends if end.places[0].kind == "literal"]
        if written and len(written) < len(self.ends) and not choices.pick([False, True]):
            self.ends = [end for end in self.ends if end not in written]
        return start, goal

    def possible_sizes(self) -> list[tuple[Place, int, int]]:
        taken = [id(place) for end in self.ends for place in end.places]
        found = []
        for place in self.places:
            if type(place.value) is int and id(place) not in taken:
                fits = [
                    (axis, n)
                    for n in (0, -1)
                    for axis in (0, 1)
                    if self.size[axis] + n == place.value
                ]
                found += [(place, *fit) for fit in fits[:1]]
            elif cell_of(place.value) in (self.size, self.size[::-1]):
                found.append((place, int(cell_of(place.value) != self.size), 0))
        return found

    @property
    def own_room(self) -> Cell:
        return self.size[0] - 2 * self.border, self.size[1] - 2 * self.border

    def our_cell(self, cell: Cell) -> Cell:
        return self.turned((cell[0] - self.shift, cell[1] - self.shift))

    def room_for(self, size: Cell) -> Cell:
        """A program whose grid is square may not tell its two sides apart."""
        if not self.can_resize:
            return self.own_room
        return (max(size), max(size)) if self.size[0] == self.size[1] else size

    def put(self, grid: Grid) -> None:
        if grid is not self.example:
            self.shift = self.border
            grid = grid.padded(self.room_for(grid.size), self.border)
        self.put_cells(grid)
        cells = {cell: self.turned(cell) for cell in (grid.start, grid.goal)}  # `is` may be asked
        for end in self.ends:
            end.put(cells[grid.start if self.turned(end.cell) == self.example.start else grid.goal])
        for place, axis, more in self.sizes:
            both = [grid.size[axis], grid.size[1 - axis]]
            is_one = type(place.value) is int
            place.put(both[0] + more if is_one else collection_like(place.value, both))


class Rows(Layout):
    def read_rows(self, choices: Choices) -> list[list[Any]]:
        return [list(row) for row in self.place.value]

    def marked_cells(self) -> list[Cell]:
        return []

    def read(self, choices: Choices) -> None:
        rows = self.rows = self.read_rows(choices)
        self.size = len(rows), len(rows[0])
        self.is_flipped = choices.pick([False, True])
        counts = Counter(value for row in rows for value in row)
        where = {value: (r, c) for r, row in enumerate(rows) for c, value in enumerate(row)}
        single = [value for value, count in counts.items() if count == 1]
        single.sort(key=lambda value: str(value).upper() not in "SA")
        start, goal = self.choose_ends(choices, self.marked_cells() + [where[v] for v in single])
        self.marks = [rows[r][c] for r, c in (start, goal)]
        usual = [value for value, _ in counts.most_common() if value not in single]
        usual.sort(key=lambda value: value not in self.marks)
        self.floor = choices.pick(usual[:3])
        self.has_marks = all(mark in single for mark in self.marks) and (
            not all(map(is_number, self.marks)) or choices.pick([False, True])
        )
        others = [v for v, _ in counts.most_common() if v != self.floor and v not in self.marks]
        unused: list[Any] = ["#", "1"] if isinstance(self.floor, str) else [1, 0, -1, math.inf]
        self.wall = choices.pick(
            others + [v for v in unused if v not in counts and len(others) != 1]
        )
        self.values = {WALL: self.wall, FLOOR: self.floor}
        self.unread = [
            v
            for v in counts
            if v not in (self.wall, self.floor, *(self.marks if self.has_marks else ()))
        ]
        self.costs = {self.wall: WALL}
        self.read_example(start, goal)
        rim = [*rows[0], *rows[-1], *(row[side] for row in rows for side in (0, -1))]
        # A maze may have its two ends as gaps in the border.
        self.border = int(min(self.size) >= 5 and len(rim) - rim.count(self.wall) <= 2)
        self.shadows = [
            (place, self.read_shadow(place.value)) for place in self.places if self.is_shadow(place)
        ]

    def read_example(self, start: Cell, goal: Cell) -> None:
        self.example = Grid(
            [[self.costs.get(v, FLOOR) for v in row] for row in self.rows], start, goal
        )

    def is_shadow(self, place: Place) -> bool:
        """Another table with a value for each cell."""
        value = place.value
        is_table = place is not self.place and is_rows(value)
        return is_table and (len(value), len(value[0])) == self.size

    def read_shadow(self, rows: Any) -> Callable[[Grid, int, int], Any]:
        """It may be blank, a copy of the grid, or each cell's distance from the goal."""
        cells = list(itertools.product(*map(range, self.size)))
        blank, goal = rows[0][0], self.example.goal
        if all(
            (attributes(rows[r][c]) or rows[r][c]) == (attributes(blank) or blank) for r, c in cells
        ):
            return always(blank)
        if all(rows[r][c] == self.rows[r][c] for r, c in cells):
            return self.value_at
        free = [cell for cell in cells if self.example.at((cell[0], cell[1]))]
        for measure in MEASURES:
            if all(rows[r][c] == measure(abs(r - goal[0]), abs(c - goal[1])) for r, c in free):
                return lambda g, r, c: measure(abs(r - g.goal[0]), abs(c - g.goal[1]))
        raise Misfit("unreached")

    def value_at(self, grid: Grid, row: int, column: int) -> Any:
        ends = dict(zip((grid.start, grid.goal), self.marks)) if self.has_marks else {}
        return ends.get((row, column), self.values[grid.cells[row][column]])

    def put_cells(self, grid: Grid) -> None:
        height, width = grid.size
        for place, value_at in [(self.place, self.value_at), *self.shadows]:
            rows = [[value_at(grid, r, c) for c in range(width)] for r in range(height)]
            place.put(rows_like(place.value, rows))


class Objects(Rows):
    """A cell is an object. One attribute says what it is, and others may say where it is."""

    def read_rows(self, choices: Choices) -> list[list[Any]]:
        rows = self.place.value
        self.cell_at = {id(v): (r, c) for r, row in enumerate(rows) for c, v in enumerate(row)}
        self.pointers = [place for place in self.places if id(place.value) in self.cell_at]
        self.places = [place for place in self.places if place.owner not in self.cell_at]
        self.model = rows[0][0]
        self.makers: dict[str, Callable[[int, int], Any]] = {}
        varied = []
        for name, first in attributes(self.model).items():
            values = {(r, c): getattr(rows[r][c], name, None) for r, c in self.cell_at.values()}
            makers: list[Callable[[int, int], Any]] = [
                lambda r, c: r,
                lambda r, c: c,
                lambda r, c: (r, c),
                lambda r, c: (c, r),
                always(first),
            ]
            fitting = [m for m in makers if all(m(*at) == value for at, value in values.items())]
            self.makers.update({name: fitting[0]} if fitting else {})
            varied += [] if fitting else [name]
        if len(varied) != 1 or not is_plain([[getattr(v, varied[0]) for v in r] for r in rows]):
            raise Misfit("no-map")
        self.attribute = varied[0]
        return [[getattr(cell, self.attribute) for cell in row] for row in rows]

    def marked_cells(self) -> list[Cell]:
        return [self.cell_at[id(place.value)] for place in self.pointers]

    def put_cells(self, grid: Grid) -> None:
        rows = [[copy.copy(self.model) for _ in row] for row in grid.cells]
        for r, c in itertools.product(range(grid.size[0]), range(grid.size[1])):
            setattr(rows[r][c], self.attribute, self.value_at(grid, r, c))
            for name, make in self.makers.items():
                setattr(rows[r][c], name, make(r, c))
        for place, cell in zip(self.pointers, self.marked_cells()):
            r, c = grid.start if cell == self.example.start else grid.goal
            place.put(rows[r][c])
        self.place.put(rows_like(self.place.value, rows))


class Walls(Layout):
    """The cells that are walls, or else those that are free."""

    def read(self, choices: Choices) -> None:
        self.model = next(iter(self.place.value))
        listed = {(cell[0], cell[1]) for cell in self.place.value}
        self.size = 1 << 16, 1 << 16
        start, goal = self.choose_ends(choices, [])
        self.lists_free = start in listed and goal in listed
        least = [max(cell[axis] for cell in (*listed, start, goal)) + 1 for axis in (0, 1)]
        numbers = [
            p.value for p in self.places if type(p.value) is int and max(least) * 4 >= p.value
        ]
        pairs = [cell for p in self.places if (cell := cell_of(p.value))]
        pairs += [(a, b) for a, b in itertools.permutations(numbers, 2)] + [(n, n) for n in numbers]
        pairs += [(a + 1, b + 1) for a, b in pairs]
        fitting = [
            pair for pair in dict.fromkeys(pairs) if pair[0] >= least[0] and pair[1] >= least[1]
        ]
        tight = [(least[0], least[1])]
        self.size = choices.pick(tight if self.lists_free else fitting[:4] or tight)
        is_free = self.lists_free
        cells = [
            [int(((r, c) in listed) == is_free) for c in range(self.size[1])]
            for r in range(self.size[0])
        ]
        tables = [p for p in self.places if isinstance(p.value, dict) and holds_terrain(p.value)]
        self.weights = tables[0] if tables else None
        self.example = Grid(cells, start, goal)
        for (r, c), cost in self.weights.value.items() if self.weights else ():
            if cost not in range(1, 10):
                raise Misfit("unreached")
            if self.example.at((r, c)):
                cells[r][c] = int(cost)

    def put_cells(self, grid: Grid) -> None:
        # The size may be misread by one, or never be checked, so a fence goes round the grid.
        fence = int(grid is not self.example)
        rows, columns = (range(-fence, side + fence) for side in grid.size)
        cells = [
            c for c in itertools.product(rows, columns) if (grid.at(c) != WALL) == self.lists_free
        ]
        items = [collection_like(self.model, list(cell)) for cell in cells]
        self.place.put(collection_like(self.place.value, items))
        if self.weights is not None:
            every = itertools.product(rows, columns)
            self.weights.put({cell: grid.at(cell) for cell in every if grid.at(cell) > FLOOR})


def choose_layout(places: list[Place], choices: Choices) -> Layout:
    tables = [place for place in places if is_rows(place.value)]
    rows: list[tuple[type[Layout], Place]] = [(Rows, p) for p in tables if is_plain(p.value)]
    rows += [(Objects, place) for place in tables if attributes(place.value[0][0])]
    kind, place = choices.pick(rows + [(Walls, p) for p in places if is_cells(p.value)])
    return kind(places, place, choices)
