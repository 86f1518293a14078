"""Learning by trying. Code that must guess calls pick(), and is run again with other guesses."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
MOST_GUESSES = 50


class Misfit(Exception):
    """The guesses so far are wrong. Of several misfits, the one that got furthest is reported."""

    # These are about the search itself, so a call around it could only hide them.
    FINAL = ("part-path", "own-costs")
    STAGES = ("no-map", "no-ends", "no-answer", "part-path", "unreached", "differs", "own-costs")

    def __init__(self, kind: str) -> None:
        self.kind = kind

    @property
    def progress(self) -> int:
        return self.STAGES.index(self.kind)


class Choices:
    def __init__(self, given: tuple[int, ...]) -> None:
        self.given = given
        self.counts: list[int] = []

    def pick(self, options: Sequence[T], kind: str = "no-map") -> T:
        """The likeliest option comes first. With none, there is a misfit of this kind."""
        if not options:
            raise Misfit(kind)
        turn = len(self.counts)
        self.counts.append(len(options))
        return options[self.given[turn] if turn < len(self.given) else 0]

    def next_ones(self) -> Iterator[tuple[int, ...]]:
        """Each differs in one pick, so that no set of guesses comes twice."""
        given = self.given
        if given and given[-1] + 1 < self.counts[len(given) - 1]:
            yield (*given[:-1], given[-1] + 1)
        for turn in range(len(given), len(self.counts)):
            if self.counts[turn] > 1:
                yield (*given, *[0] * (turn - len(given)), 1)


def every_guess() -> Iterator[Choices]:
    """Those that stray least from the likeliest come first."""
    waiting: list[tuple[int, ...]] = [()]
    for given in itertools.islice(waiting, MOST_GUESSES):
        choices = Choices(given)
        yield choices
        waiting += choices.next_ones()


def take_turns(kinds: Sequence[T]) -> Iterator[tuple[T, Choices]]:
    """Every guess for each kind, so that none waits for all of another's."""
    for guesses in itertools.zip_longest(*(every_guess() for _ in kinds)):
        yield from ((kind, guess) for kind, guess in zip(kinds, guesses) if guess is not None)
