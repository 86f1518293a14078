"""The places from which a call can get its data, each of which can be given another value."""

from __future__ import annotations

import functools
import os
import sys
from types import FunctionType, MethodType, ModuleType
from typing import Any, Callable, NamedTuple

from .hooks import Call, hooks, literal_value
from .ways import attributes

MOST_DEPTH = 4


class Place(NamedTuple):
    name: str
    kind: str  # argument, variable, attribute or literal
    owner: int  # the same for places that stand side by side
    value: Any  # when the call began
    get: Callable[[], Any]
    assign: Callable[[Any], Any]

    def put(self, value: Any) -> None:
        """A container is refilled, so that every other name for it sees the change."""
        old = self.value
        if self.kind == "literal" or not isinstance(old, (dict, list, set)):
            self.assign(value)
        else:
            old.clear()
            (old.extend if isinstance(old, list) else old.update)(value)


def is_own_module(name: str) -> bool:
    """Whether it is the user's file, or one beside it."""
    path = getattr(sys.modules.get(name), "__file__", None) or "/"
    return os.path.dirname(os.path.abspath(path)) == sys.path[0]


class Survey:
    """Arguments come first. `names` are those in the code that ran, so unused data is left out."""

    def __init__(self, call: Call, names: set[str], literals: set[int]) -> None:
        self.names = names
        self.places: list[Place] = []
        self.seen: set[int] = set()
        code = call.function.__code__
        named = code.co_varnames[: code.co_argcount]
        for i, _ in enumerate(call.args):
            self.add_item(named[i] if i < len(named) else f"*{i}", "argument", call.args, i, 0)
        defaults = call.function.__defaults__ or ()
        for name, value in zip(named[len(named) - len(defaults) :], defaults):
            if named.index(name) >= len(call.args) and not code.co_posonlyargcount:
                call.keywords.setdefault(name, value)
        for name in call.keywords:
            self.add_item(name, "argument", call.keywords, name, 0)
        self.look_into(call.function, 0)
        for number in sorted(literals):
            value = literal_value(number, call.function.__globals__)
            change = functools.partial(hooks.changed_literals.__setitem__, number)
            name = f"line {hooks.literals[number].lineno}"
            self.add(Place(name, "literal", -1, value, lambda: None, change), MOST_DEPTH)

    def add(self, place: Place, depth: int) -> None:
        is_container = isinstance(place.value, (dict, list, set)) and place.kind != "literal"
        if not (is_container and id(place.value) in self.seen):
            self.places.append(place)
            self.look_into(place.value, depth + 1)

    def add_item(self, name: str, kind: str, holder: Any, key: Any, depth: int) -> None:
        get = functools.partial(holder.__getitem__, key)
        assign = functools.partial(holder.__setitem__, key)
        self.add(Place(name, kind, id(holder), holder[key], get, assign), depth)

    def add_attribute(self, name: str, holder: Any, depth: int) -> None:
        setter = setattr if isinstance(holder, type) else object.__setattr__
        get = functools.partial(getattr, holder, name)
        assign = functools.partial(setter, holder, name)
        self.add(Place(name, "attribute", id(holder), get(), get, assign), depth)

    def add_variables(self, scope: dict[str, Any]) -> None:
        if id(scope) not in self.seen:
            self.seen.add(id(scope))
            for name in [name for name in scope if name in self.names and name[:2] != "__"]:
                self.add_item(name, "variable", scope, name, 0)

    def look_into_function(self, function: FunctionType, depth: int) -> None:
        self.add_variables(function.__globals__)
        for cell in function.__closure__ or ():
            try:
                self.add_attribute("cell_contents", cell, depth)
            except ValueError:  # it has no value yet
                continue

    def look_into(self, value: Any, depth: int) -> None:
        value = getattr(value, "__wrapped__", value) if isinstance(value, FunctionType) else value
        if id(value) in self.seen or depth > MOST_DEPTH:
            return
        if isinstance(value, ModuleType):
            if is_own_module(value.__name__):
                self.add_variables(vars(value))
            return
        self.seen.add(id(value))
        if isinstance(value, FunctionType) and is_own_module(value.__module__):
            self.look_into_function(value, depth)
        elif isinstance(value, type) and is_own_module(value.__module__):
            for name, part in list(vars(value).items()):
                if name in self.names and name[:2] != "__" and not hasattr(part, "__get__"):
                    self.add_attribute(name, value, depth)
        elif isinstance(value, MethodType) or isinstance(getattr(value, "__self__", 0), dict):
            holder = value.__self__
            self.add(Place("self", "variable", -2, holder, lambda: holder, id), depth)
        elif is_own_module(type(value).__module__):
            for name in attributes(value):
                if name in self.names:
                    self.add_attribute(name, value, depth)
            self.look_into(type(value), depth)
        elif isinstance(value, dict) and len(value) <= 8 and is_bundle(value):
            for name in value:
                self.add_item(name, "attribute", value, name, depth)


def is_bundle(value: dict[Any, Any]) -> bool:
    """Such as {"edges": {...}, "start": "S"}, whose values are of different kinds."""
    kinds = {type(part) for part in value.values() if part is not None}
    return all(isinstance(key, str) for key in value) and len(kinds - {int, float, set}) > 1
