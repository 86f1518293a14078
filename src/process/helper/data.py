"""The data that a file with no search has built, written out for astar's reader of literals."""

from __future__ import annotations

import math
import re
from typing import Any

from .graphs import names_in
from .places import is_own_module
from .problems import is_number
from .rules import ROLES, attempt, takes
from .ways import attributes


def literal(value: Any, depth: int = 0) -> str:
    """Raises TypeError for what is not plain data."""
    if isinstance(value, float) and math.isinf(value):
        return f"float('{value}')"
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if isinstance(value, dict) and depth < 6:
        pairs = (f"{literal(k, depth + 1)}: {literal(v, depth + 1)}" for k, v in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (list, tuple, set, frozenset)) and depth < 6:
        items = ", ".join(literal(item, depth + 1) for item in value)
        return f"({items})" if isinstance(value, tuple) and len(value) > 1 else f"[{items}]"
    raise TypeError


def tables_of_h(scope: dict[str, Any]) -> dict[str, Any]:
    """A function that is named as an h is asked about every node."""
    goals = [v for name, v in scope.items() if re.fullmatch(r"(?i)goal|end|target", name)]
    tables = {}
    for name, h in scope.items():
        rest = [] if takes(h, 1) else goals[:1]
        if re.search(ROLES["h"], name, re.I) and takes(h, 1 + len(rest)):
            for nodes in (names for value in scope.values() for names in names_in(value)):
                table = {node: attempt(h, node, *rest) for node in nodes}
                if all(map(is_number, table.values())):
                    tables[name] = table
                    break
    return tables


def data_text(scope: dict[str, Any]) -> str:
    values = dict(scope)
    for value in scope.values():
        if is_own_module(type(value).__module__):
            values.update({**attributes(value), **values})
    lines = []
    for name, value in {**values, **tables_of_h(values)}.items():
        try:
            lines.append(f"{name} = {literal(value)}\n")
        except TypeError:
            continue
    return "".join(lines)
