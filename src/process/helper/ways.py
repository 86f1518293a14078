"""Ways into a value of any shape, such as `.parent`, `[0]`, or `.x` with `.y`.

A way is a tuple of steps, so that one that was found in one run can be followed in another.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from types import FunctionType, MethodType, ModuleType
from typing import Any

Step = tuple[Any, ...]  # ("item", key), ("attribute", name) or ("pair", step, step)
Way = tuple[Step, ...]
SEQUENCES = (list, tuple, deque)
MOST_PARTS = 8


def attributes(value: Any) -> dict[str, Any]:
    """Those of an instance, and nothing for any other value."""
    kind = type(value)
    if kind.__module__ in ("builtins", "enum") or isinstance(value, (type, ModuleType)):
        return {}
    if isinstance(value, (FunctionType, MethodType, int, str)):
        return {}
    slots = [name for base in kind.__mro__ for name in vars(base).get("__slots__", ())]
    found = {name: getattr(value, name) for name in slots if hasattr(value, name)}
    found.update(getattr(value, "__dict__", {}))
    return {name: part for name, part in found.items() if not name.startswith("__")}


def parts(value: Any) -> list[tuple[Step, Any]]:
    """What a record holds. Of a long list, only the last item."""
    if isinstance(value, SEQUENCES):
        short = list(value) if len(value) <= MOST_PARTS else []
        found: list[tuple[Step, Any]] = [(("item", i), item) for i, item in enumerate(short)]
        return [*found, (("item", -1), value[-1])] if value else []
    if isinstance(value, dict):
        is_record = len(value) <= MOST_PARTS and all(isinstance(key, str) for key in value)
        return [(("item", key), item) for key, item in value.items()] if is_record else []
    return [(("attribute", name), part) for name, part in attributes(value).items()]


def with_pairs(found: list[tuple[Step, Any]]) -> list[tuple[Step, Any]]:
    """Adds each two whole numbers that stand side by side, since they may be a cell."""
    whole = [(step, part) for step, part in found if type(part) is int and step[1] != -1]
    pairs = []
    for (first, a), (second, b) in zip(whole, whole[1:]):
        pairs += [(("pair", first, second), (a, b)), (("pair", second, first), (b, a))]
    return [*found, *pairs]


def explore(value: Any, depth: int, way: Way = ()) -> Iterator[tuple[Way, Any]]:
    yield way, value
    for step, part in with_pairs(parts(value)) if depth > 0 else []:
        yield from explore(part, depth - 1 if step[0] != "pair" else 0, (*way, step))


def take(value: Any, step: Step) -> Any:
    if step[0] == "pair":
        return take(value, step[1]), take(value, step[2])
    return value[step[1]] if step[0] == "item" else getattr(value, step[1])


def follow(value: Any, way: Way) -> Any:
    """None where the way ends too soon."""
    try:
        for step in way:
            if isinstance(value, str):
                return None
            value = take(value, step)
    except (LookupError, TypeError, AttributeError):
        return None
    return value
