"""Compiles a file with hooks in it, which do nothing until someone listens.

Through them the helper sees calls, loops and sums, and can change a value that is written inside
a function. Lines keep their numbers.
"""

from __future__ import annotations

import ast
import builtins
import copy
import functools
import itertools
import os
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType
from typing import Any, Callable, NamedTuple

from .problems import is_number
from .running import guard

NAME = "__astar__"
MOST_SUMS = 4000  # in a probe, after which it has shown all that it will
Function = Callable[..., Any]
DISPLAYS = (ast.Dict, ast.List, ast.Tuple, ast.Set)


class Call(NamedTuple):
    number: int  # of the function
    function: Function
    args: list[Any]
    keywords: dict[str, Any]
    caller: FrameType

    def make(self) -> Any:
        return self.function(*self.args, **self.keywords)


class Hooks:
    def __init__(self) -> None:
        self.numbers = itertools.count()  # for each hook, in any file
        self.literals: dict[int, ast.expr] = {}
        self.literals_met: set[int] = set()
        self.changed_literals: dict[int, Any] = {}
        self.turns = 0  # of while loops
        self.sums: list[tuple[int, float, float]] | None = None  # where, and the two terms
        self.on_call: Callable[[Call], Any] | None = None  # makes the call
        self.on_loop: Callable[[int, FrameType], None] | None = None

    def function(self, number: int) -> Callable[[Function], Function]:
        def wrap(function: Function) -> Function:
            @functools.wraps(function)
            def hooked(*args: Any, **keywords: Any) -> Any:
                if self.on_call is None:
                    return function(*args, **keywords)
                return self.on_call(Call(number, function, list(args), keywords, sys._getframe(1)))

            return hooked

        return wrap

    def loop(self, number: int, items: Any) -> Any:
        if self.on_loop is not None:
            self.on_loop(number, sys._getframe(1))
        return items

    def turn(self, _number: int) -> None:
        self.turns += 1

    def literal(self, number: int, value: Any) -> Any:
        self.literals_met.add(number)
        if number in self.changed_literals:
            return copy.deepcopy(self.changed_literals[number])
        return value

    def term(self, number: int, left: Any, right: Any) -> Any:
        if self.sums is not None and is_number(left) and is_number(right):
            self.sums.append((number, left, right))
            if len(self.sums) == MOST_SUMS:
                guard.stop("hangs")
        return right

    def add(self, number: int, left: Any, right: Any) -> Any:
        return left + (right if self.sums is None else self.term(number, left, right))


hooks = Hooks()


def is_fixed(node: ast.AST) -> bool:
    """Whether an expression is data that can be worked out with no function running."""
    if isinstance(node, ast.Name):
        return node.id.isupper() or node.id == "inf"
    if isinstance(node, ast.Attribute):
        return node.attr == "inf"
    if isinstance(node, ast.Call):
        is_plain = isinstance(node.func, ast.Name) and node.func.id in ("float", "dict")
        return is_plain and all(map(is_fixed, [*node.args, *(k.value for k in node.keywords)]))
    parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
    return isinstance(node, (ast.Constant, ast.UnaryOp, *DISPLAYS)) and all(map(is_fixed, parts))


class Rewriter(ast.NodeTransformer):
    def hook(self, name: str, at: ast.AST, *args: ast.expr) -> ast.Call:
        method = ast.Attribute(ast.Name(NAME, ast.Load()), name, ast.Load())
        number = next(hooks.numbers)
        if name == "literal":
            hooks.literals[number] = args[0]
        return ast.copy_location(ast.Call(method, [ast.Constant(number), *args], []), at)

    def visit(self, node: ast.AST) -> Any:
        is_loaded = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, (*DISPLAYS, ast.Call)) and is_loaded and is_fixed(node):
            return self.hook("literal", node, node)
        return node if isinstance(node, ast.arg) else super().visit(node)

    def scalar(self, node: ast.expr) -> ast.expr:
        is_scalar = isinstance(node, ast.Constant) and type(node.value) in (int, str)
        return self.hook("literal", node, node) if is_scalar else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        node.value = self.scalar(node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        node.comparators = [self.scalar(part) for part in node.comparators]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.args = [self.scalar(part) for part in node.args]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        returns, node.returns = node.returns, None
        self.generic_visit(node)
        node.returns = returns
        node.decorator_list.append(self.hook("function", node))
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """An annotation stays as it is, since a dataclass reads its text."""
        node.value = node.value and self.scalar(self.visit(node.value))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        return ast.copy_location(ast.Call(self.hook("function", node), [node], []), node)

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(self.hook("turn", node)), node.body[0]))
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.hook("loop", node.iter, node.iter)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        return self.visit_For(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_sum = isinstance(node.op, ast.Add)
        return self.hook("add", node, node.left, node.right) if is_sum else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        """The target is read once more, which is safe if it calls nothing."""
        is_plain = not any(isinstance(p, (ast.Call, ast.BinOp)) for p in ast.walk(node.target))
        self.generic_visit(node)
        if isinstance(node.op, ast.Add) and is_plain:
            old = ast.parse(ast.unparse(node.target), mode="eval").body
            for part in ast.walk(old):
                ast.copy_location(part, node)
            node.value = self.hook("term", node, old, node.value)
        return node


def compile_with_hooks(source: bytes, path: str) -> CodeType:
    setattr(builtins, NAME, hooks)
    tree = ast.fix_missing_locations(Rewriter().visit(ast.parse(source, path)))
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


def hook_modules_in(folder: str) -> None:
    """The search may be in a file beside the one that is run."""

    def get_code(loader: Any, name: str) -> Any:
        if os.path.dirname(loader.path) != folder:
            return plain_get_code(loader, name)
        return compile_with_hooks(loader.get_data(loader.path), loader.path)

    loaders: Any = SourceFileLoader
    plain_get_code, loaders.get_code = loaders.get_code, get_code


def literal_value(number: int, scope: dict[str, Any]) -> Any:
    """None if it needs a name that is not there yet."""
    try:
        return eval(compile(ast.Expression(hooks.literals[number]), "", "eval"), scope)
    except (NameError, TypeError, ValueError, AttributeError):
        return None
