"""Hooks up a search on a grid, and learns the rules that it plays by.

A program chooses its own moves, their costs and its h. Small probes show each of them.
"""

from __future__ import annotations

import itertools
import math
import re
from typing import Any, Callable

from .answers import CostReader
from .choices import Choices, Misfit
from .hookup import PROBE_SECONDS, Answer, Hookup, Seen, Sums, g_and_h, gs_and_hs
from .layouts import Rows, cell_of, choose_layout
from .order import Probe, choose_lookout
from .problems import FLOOR, WALL, Cell, Grid, Node, Problem, drawn_grid, grid_file, number_text
from .running import Trouble

LARGE = 13  # a side that is longer than any in astar's problems
MOST_PROBED = 2500  # cells; an example with more is too slow to fill in for each probe
TOLERANCE = 1.02  # an h may have the root of 2 where a move has 1.4, or a nudge that breaks ties
CELL_STYLES = (
    r"(?<![\w.])(-?\d+) *, *(-?\d+)(?![\w.]\d)",
    r"(?<![\w.])(-?\d+)[^\d\n.>-]{1,8}(-?\d+)",
)


class GridHookup(Hookup):
    example: Grid

    def learn(self, choices: Choices) -> None:
        self.layout = choose_layout(self.places, choices)
        self.example = self.layout.example
        self.straight, self.diagonal = 1.0, 0.0  # which is 0 with four moves
        self.cost_offset = 0.0
        if math.prod(self.layout.size) > MOST_PROBED:
            self.layout.sizes, self.layout.can_resize = self.layout.possible_sizes(), True
        self.learn_answers()
        self.learn_size()
        self.learn_moves()
        self.refine_answers()
        self.learn_values()
        self.check_turns()
        self.learn_cost()
        self.learn_order()
        self.facts.update(format="grid", h=self.learn_h())
        self.prove()
        self.facts["terrain"] = "".join(map(str, self.terrain()))
        has_marks = isinstance(self.layout, Rows) and self.layout.has_marks
        self.facts["ends"] = "apart" if has_marks else "free"
        if not self.layout.can_resize:
            self.facts["size"] = "{},{}".format(*self.layout.own_room)

    def put(self, problem: Problem) -> None:
        assert isinstance(problem, Grid)
        self.layout.put(problem)

    def node(self, value: Any) -> Node | None:
        cell = cell_of(value)
        return cell and self.layout.our_cell(cell)

    def words(self, text: str, style: int) -> list[tuple[int, Node]]:
        found = re.finditer(CELL_STYLES[style], text)
        return [(m.start(), self.layout.our_cell((int(m[1]), int(m[2])))) for m in found]

    def name(self, node: Node) -> str:
        return f"{node[0]},{node[1]}"

    def example_file(self, name: Callable[[Node], str]) -> str:
        options = {"moves": "8", "cut-corners": self.corners} if self.diagonal else {}
        if self.diagonal and not math.isclose(self.diagonal, math.sqrt(2), abs_tol=1e-6):
            options["step-costs"] = f"1,{number_text(self.diagonal)}"
        if self.facts["heuristic"] != "other":
            options["heuristic"] = self.facts["heuristic"]
        return grid_file(self.example, options)

    def answer(self, problem: Problem | None, seconds: float = PROBE_SECONDS) -> Answer | Trouble:
        answer = super().answer(problem, seconds)
        if isinstance(answer, Trouble) or answer.cost is None:
            return answer
        return answer._replace(cost=(answer.cost - self.cost_offset) / self.straight)

    def path_cost(self, grid: Grid, path: list[Cell]) -> float:
        """Infinite if it is no walk from the start to the goal."""
        if not path or None in path or (path[0], path[-1]) != (grid.start, grid.goal):
            return math.inf
        steps = {(0, 1): 1, (1, 0): 1, (1, 1): self.diagonal or math.inf}
        return sum(
            steps.get((abs(a[0] - b[0]), abs(a[1] - b[1])), math.inf) * (grid.at(b) or math.inf)
            for a, b in zip(path, path[1:])
        )

    def is_as_good(self, path: list[Node], other: list[Node]) -> bool:
        one, two = self.path_cost(self.example, path), self.path_cost(self.example, other)
        return path == other or (one < math.inf and math.isclose(one, two))

    def has_path(self, grid: Problem) -> bool:
        assert isinstance(grid, Grid)
        needed = {"never": 2, "one": 1, "always": 0}[self.corners] if self.diagonal else 3
        reached = [grid.start]
        for r, c in reached:
            for to in itertools.product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                beside = bool(grid.at((r, to[1]))) + bool(grid.at((to[0], c)))
                is_move = to[0] == r or to[1] == c or beside >= needed
                reached += [to] if is_move and grid.at(to) and to not in reached else []
        return grid.goal in reached

    # Probes

    def room(self) -> Cell:
        return (LARGE, LARGE) if self.layout.can_resize else self.layout.own_room

    def drawn(self, *rows: str) -> Grid:
        """Along the longer side, if there is not room for it as it is."""
        grid = drawn_grid(*rows)
        return grid.transposed() if grid.size[1] > self.room()[1] else grid

    def moves_to(self, grid: Grid) -> float:
        """The length of the program's path, or what it costs if there is only that."""
        answer = self.answer(grid)
        if isinstance(answer, Trouble):
            return math.inf
        if self.path_reader is None:
            return answer.cost if answer.cost and answer.cost > 0 else math.inf
        ends = answer.path[:1] + answer.path[-1:]
        is_whole = ends == [grid.start, grid.goal] and None not in answer.path
        return len(answer.path) - 1 if is_whole else math.inf

    def learn_answers(self) -> None:
        """By two corridors, one to the right and one upward. Neither is its own mirror image."""
        rows, columns = (min(side, 7) for side in self.layout.own_room)
        across = drawn_grid("#" * columns, "S" + "." * (columns - 2) + "G")
        up = drawn_grid("G", *"." * (rows - 3 + (rows != columns)), "S")
        found, probes = [], []
        for grid in (across, up):
            cells = itertools.product(range(grid.size[0]), range(grid.size[1]))
            path = sorted((cell for cell in cells if grid.at(cell)), reverse=grid is up)
            probes.append((grid, path))
            found.append((*self.readers(grid, path.__eq__), len(path) - 1))
            if not found[-1][0] and not found[-1][1]:
                raise Misfit("no-answer")
        (readers, numbers, moves), (other_readers, other_numbers, other_moves) = found
        self.path_readers = [reader for reader in readers if reader in other_readers]
        self.path_reader = next(iter(self.path_readers), None)
        self.cost_readers = [
            (reader, scale, offset)
            for scale, offset in ((1, 0), (10, 0), (1, 1))
            for reader, number in numbers.items()
            if number == moves * scale + offset
            and other_numbers.get(reader) == other_moves * scale + offset
        ]
        if self.path_reader is None:
            self.cost_reader, self.straight, self.cost_offset = self.first_cost_reader()
        if self.moves_to(drawn_grid("S#G")) == 2:
            raise Misfit("unreached")
        self.spoiled_reader = self.find_spoiled_path(probes)

    def can_cross(self, *sizes: Cell) -> bool:
        """Along the far edges, where a wrong size shows. With no path it must not crash anew."""
        for rows, columns in sizes:
            lines = ["#" * (columns - 1) + "."] * (rows - 2)
            grid = drawn_grid("#" * (columns - 1) + "G", *lines, "S" + "." * (columns - 1))
            if not rows + columns - 3 <= self.moves_to(grid) <= rows + columns - 2:
                return False
        return True

    def learn_size(self) -> None:
        """Changes no more of the numbers that equal a side than it must."""
        layout = self.layout
        if not (isinstance(layout, Rows) or layout.can_resize or self.can_cross(layout.own_room)):
            raise Misfit("unreached")
        sizes = (LARGE, LARGE + 2), (LARGE + 2, LARGE), (2, 3)
        layout.can_resize = True
        for changed in (layout.sizes[:0], layout.possible_sizes()):
            layout.sizes = changed
            if self.can_cross(*sizes):
                break
        else:
            layout.sizes, layout.can_resize = [], False
        for size in list(layout.sizes):
            before, layout.sizes = layout.sizes, [s for s in layout.sizes if s is not size]
            layout.sizes = layout.sizes if self.can_cross(*sizes) else before

    def seen_sum(self, steps: list[Cell], cost: int = FLOOR, is_turned: bool = False) -> Seen:
        """The program's g and h one step from a corner."""
        return g_and_h(*self.sealed_runs(steps, cost, is_turned))

    def sealed_runs(self, steps: list[Cell], cost: int, is_turned: bool) -> list[Sums]:
        """On a few cells by a corner, with the goal sealed off in two places."""
        rows, columns = self.room()
        runs = []
        for goal in self.far_goals():
            cells = [[WALL] * columns for _ in range(rows)]
            cells[0][0] = cells[goal[0]][goal[1]] = FLOOR
            for r, c in steps:
                cells[r][c] = cost
            grid = Grid(cells, (0, 0), goal)
            runs.append(self.sums(grid.upside_down() if is_turned else grid))
        return runs

    def far_goals(self) -> tuple[Cell, Cell]:
        """They differ in each term that a distance may have, so none of those passes for g."""
        rows, columns = self.room()
        return (rows - 1, columns - 1), (rows - 2, columns - 2 - (columns > 4))

    def seen_straight(self, cost: int = FLOOR) -> Seen:
        """Some programs add g and h only when they have two entries to compare."""
        return self.seen_sum([(0, 1)], cost) or self.seen_sum([(0, 1), (1, 0)], cost)

    def learn_moves(self) -> None:
        def is_cut(*rows: str) -> bool:
            return self.moves_to(drawn_grid(*rows)) < 2

        if self.moves_to(drawn_grid("S.", ".G")) > 2:
            raise Misfit("no-answer")
        beside = is_cut("S#", ".G") and is_cut("S.", "#G")
        self.corners = "always" if is_cut("S#", "#G") else "one" if beside else "never"
        self.seen = seen = self.seen_straight()
        self.straight = seen[0] if seen and self.path_reader else self.straight
        others = (((1, 0), False), ((0, 1), True), ((1, 0), True)) if seen else ()
        self.seen_elsewhere = [
            one for step, turn in others if (one := self.seen_sum([step], FLOOR, turn))
        ]
        if seen and any(one[0] != seen[0] for one in self.seen_elsewhere):
            raise Misfit("unreached")  # a move's cost depends on its direction
        if self.corners != "never" or is_cut("S.", ".G") or is_cut(".S", "G."):
            self.diagonal = self.diagonal_cost()
            if not 1 <= self.diagonal <= 2:
                raise Misfit("unreached")

    def diagonal_cost(self) -> float:
        """What it adds to a g of 0 where it can move diagonally, and never adds in a corridor."""

        def first_steps(grid: Grid) -> set[float]:
            terms = [sorted(pair) for _, *pair in self.sums(grid)]
            return {high for low, high in terms if low == 0}

        if self.corners == "always" and (seen := self.seen_sum([(1, 1)])):
            return seen[0] / self.straight
        # With the goal beside the start, no h is between one move and two, but for the start's.
        steps = first_steps(drawn_grid("SG", "..")) - first_steps(drawn_grid("SG"))
        return min((s / self.straight for s in steps if 1 < s / self.straight <= 2), default=1)

    def refine_answers(self) -> None:
        """A path is told from the order of expansion by a dead end that points at the goal."""
        length = min(max(self.room()), 7)
        grid = self.drawn(
            "S" + "." * (length - 3) + "#G", "." + "#" * (length - 2) + ".", "." * length
        )
        if self.path_reader is not None:
            readers, _ = self.readers(grid, lambda path: self.path_cost(grid, path) < math.inf)
            kept = [reader for reader in self.path_readers if reader in readers]
            self.path_reader = (kept or self.path_readers)[0]
            if kept or self.is_called_path(self.path_reader):
                return
            if isinstance(self.answer(grid), Trouble):  # such as a search that goes round and round
                return
            self.path_reader = None
            self.cost_reader, _, self.cost_offset = self.first_cost_reader()
        if not length < self.moves_to(grid) <= length + 3:
            raise Misfit("no-answer")

    def check_turns(self) -> None:
        """A search that charges for a turn has other cheapest paths than ours."""

        def has_g(steps: list[Cell], moves: float) -> bool:
            seen = gs_and_hs(*self.sealed_runs(steps, FLOOR, False))
            return any(math.isclose(g, moves * self.straight) for g, _, _ in seen)

        bend, moves, side = [(0, 1), (1, 1)], 2.0, 4
        if self.diagonal and self.corners != "never":
            bend = [(0, 1), (1, 2), *[(0, 2)] * (self.corners == "one")]
            moves, side = 1 + self.diagonal, 5
        if min(self.room()) >= side and not has_g(bend, moves) and has_g([(0, 1), (0, 2)], 2):
            raise Misfit("own-costs")
        # Where no sum shows, the cost that it gives may: right when straight, and more when bent.
        grid = drawn_grid("S..", "##.", "##G")
        for reader, scale, offset in self.cost_readers if self.path_reader else ():
            is_cost = re.search("(?i)cost", reader.label) or (reader.way and not self.diagonal)
            self.cost_reader = reader
            if is_cost and not isinstance(answer := self.answer(grid), Trouble):
                given = ((answer.cost or 0) * self.straight - offset) / scale
                if given > TOLERANCE * self.path_cost(grid, answer.path):
                    raise Misfit("own-costs")

    def learn_cost(self) -> None:
        """A count of moves is the cost only until a diagonal or some terrain costs more."""
        dearest = max(self.terrain(), default=FLOOR)
        probes = [
            drawn_grid("S..", "...", "..G"),
            drawn_grid("S#G", ".#.", "..."),
            Grid([[FLOOR, dearest, FLOOR]], (0, 0), (0, 2)),
        ]
        if self.path_reader is None:
            if not math.isclose(self.moves_to(probes[2]), dearest + 1):
                raise Misfit("no-answer")
            if not math.isclose(self.moves_to(probes[0]), 2 * (self.diagonal or 2), rel_tol=2e-3):
                raise Misfit("no-answer")
            return
        for reader, scale, offset in self.cost_readers:
            self.cost_reader = reader
            found = [(grid, self.answer(grid)) for grid in probes]
            if (scale, offset) == (self.straight, 0) and all(
                not isinstance(answer, Trouble)
                and math.isclose(answer.cost or 0, self.path_cost(grid, answer.path), rel_tol=2e-3)
                for grid, answer in found
            ):
                return
        self.cost_reader = None

    def first_cost_reader(self) -> tuple[CostReader, int, int]:
        if not self.cost_readers:
            raise Misfit("no-answer")
        return self.cost_readers[0]

    def learn_values(self) -> None:
        """Each further value in the example is a wall, a floor, or terrain with a cost."""
        layout = self.layout
        if not isinstance(layout, Rows):
            if not all(self.charges_on_entry(cost, cost) for cost in self.terrain()):
                raise Misfit("unreached")
            return
        for value in layout.unread:
            layout.values[-1] = value
            passes = self.moves_to(Grid([[FLOOR, -1, FLOOR]], (0, 0), (0, 2))) < math.inf
            seen = self.seen_straight(-1) if passes else None
            cost = seen[0] / self.straight if seen else int(passes)
            if cost not in range(10) or (passes and not seen):
                raise Misfit("unreached")
            if cost > FLOOR and not self.charges_on_entry(cost, -1):
                raise Misfit("unreached")
            layout.costs[value] = int(cost)
            layout.values.setdefault(int(cost), value)
        layout.read_example(self.example.start, self.example.goal)
        self.example = layout.example

    def terrain(self) -> list[int]:
        return sorted({cost for row in self.example.cells for cost in row if cost > FLOOR})

    def charges_on_entry(self, cost: float, cell: int) -> bool:
        """Terrain must multiply the cost of a move into it, and not of the move out."""
        sums = self.sums(Grid([[FLOOR, cell, FLOOR, FLOOR]], (0, 0), (0, 3)))
        leaves = any(sorted(terms) == [self.straight, cost * self.straight] for _, *terms in sums)
        seen = self.seen_sum([(1, 1)], cell) if self.diagonal else None
        slant = seen[0] / self.straight if seen else 0
        return leaves and math.isclose(slant, cost * self.diagonal)

    def learn_order(self) -> None:
        def probe(*rows: str) -> Probe:
            grid = self.drawn(*rows)
            answer = self.answer(grid)
            path = [] if isinstance(answer, Trouble) else answer.path[:-1]
            needs = {cell for cell in path if cell and grid.at(cell)}
            least = abs(grid.start[0] - grid.goal[0]), abs(grid.start[1] - grid.goal[1])
            return (
                self.orders(grid),
                lambda order: (
                    order[:1] == [grid.start] and needs <= set(order) and len(order) >= max(least)
                ),
            )

        self.lookout = choose_lookout(
            [
                probe("###", "S.G"),
                probe("#G", "#.", "#S"),
                probe(".SG", "..."),
                probe("..G", "...", "S.."),
                probe("G#S", ".#.", "..."),
            ]
        )

    def free_cost(self, cell: Cell, goal: Cell) -> float:
        short, long = sorted((abs(cell[0] - goal[0]), abs(cell[1] - goal[1])))
        return long - short + short * (self.diagonal or 2)

    def name_h(self, seen: list[tuple[float, float, float]]) -> str:
        """As --heuristic would have it, if it is a multiple of a usual distance."""
        measures: dict[str, Callable[[int, int], float]] = {
            "manhattan": lambda a, b: a + b,
            "euclidean": math.hypot,
            "chebyshev": max,
            "octile": lambda a, b: abs(a - b) + min(a, b) * (self.diagonal or math.sqrt(2)),
            "(dx * dx + dy * dy)": lambda a, b: a * a + b * b,
        }
        for (name, measure), step in itertools.product(measures.items(), (0, 1)):
            goals = self.far_goals()
            usual = [[measure(r - down, c - 1 + down) for r, c in goals] for down in (0, 1)]
            weight = seen[0][1] / usual[step][0]
            fitting = [[weight * value for value in values] for values in usual]
            if all(any(all(map(math.isclose, one[1:], fit)) for fit in fitting) for one in seen):
                times = number_text(weight / self.straight)
                return name if times == "1" else f"{times} * {name}"
        return "other"

    def learn_h(self) -> str:
        """Compares the program's h with the cost of the way where there are no walls."""
        seen, goals = self.seen, self.far_goals()
        self.facts["heuristic"] = self.name_h([seen, *self.seen_elsewhere]) if seen else "other"
        shares = [
            h / self.straight / self.free_cost((0, 0), goal)
            for one in ([seen, *self.seen_elsewhere] if seen else [])
            for h, goal in zip(one[1:], goals)
        ]
        if any(share > TOLERANCE for share in shares):
            return "overestimates"
        # A search that goes by any fair h never walks to the far end of the wrong arm.
        arm = min((max(self.room()) - 1) // 2, 6)
        grid = self.drawn("." * (arm - 1) + "S" + "." * (arm - 1) + "G")
        mirrored = self.drawn("G" + "." * (arm - 1) + "S" + "." * (arm - 1))
        answers = [self.answer(one) for one in (grid, mirrored)]
        wanders = all(
            not isinstance(a, Trouble) and len(set(a.order)) >= 2 * arm - 1 for a in answers
        )
        is_weak = any(share < 0.4 for share in shares) and any(shares)
        if wanders and arm > 1 and not is_weak:
            self.facts["heuristic"] = self.facts["heuristic"] if seen else "zero"
            return "ignored"
        return "used" if seen else "unmeasured"
