"""Finds the searches in a Python solution and adds calls to kote_recorder.py's Recorder.

A search is a loop that takes items from a container that it also adds to, or a function that
calls itself more than once or in a loop. Only a syntax tree in memory is changed.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from types import CodeType
from typing import Any, NamedTuple

RECORDER = "_kote_recorder"
NEIGHBOURS = "_kote_neighbours"
PUSHES = {"append", "appendleft", "put", "put_nowait", "insert"}
BULK_PUSHES = {"extend", "extendleft"}
FRONT_PUSHES = {"appendleft", "extendleft", "insert"}
LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.GeneratorExp)


class Search(NamedTuple):
    kind: str  # q, s or r: a queue, a stack or a recursion.
    names: set[str]
    subscripts: list[int]


def hook(method: str, *arguments: ast.expr | str | int) -> ast.Call:
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.Call(
        ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load()), values, []
    )


def name_of(node: ast.AST) -> str:
    """`queue` or `self.queue`; empty for anything whose evaluation may have an effect."""
    if isinstance(node, ast.Attribute) and name_of(node.value):
        return f"{name_of(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def index_of(node: ast.Subscript) -> ast.AST:
    """Python 3.8 wraps an index in a node of its own."""
    index: Any = node.slice
    inner: ast.AST = index.value if type(index).__name__ == "Index" else index
    return inner


def spelling(node: ast.AST) -> str:
    """A literal such as `0` or `-1`; `?` for anything else."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return "-" + spelling(node.operand)
    return repr(node.value) if isinstance(node, ast.Constant) else "?"


def is_top_of(stack: str, node: ast.AST) -> bool:
    if not isinstance(node, ast.Subscript):
        return False
    return name_of(node.value) == stack and spelling(index_of(node)) == "-1"


def method_call(node: ast.AST) -> tuple[str, str]:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return name_of(node.func.value), node.func.attr
    return "", ""


def pushed_to(node: ast.AST) -> str:
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
        return "" if isinstance(node.value, ast.Constant) else name_of(node.target)
    name, method = method_call(node)
    is_push = (
        isinstance(node, ast.Call) and node.args and method in PUSHES | BULK_PUSHES
    )
    return name if is_push else ""


def popped_end(node: ast.AST) -> str:
    """`front` or `back` if the node takes an item out of a container."""
    name, method = method_call(node)
    if not name or not isinstance(node, ast.Call):
        return ""
    call = method, *map(spelling, node.args)
    if call in {("popleft",), ("pop", "0"), ("get",), ("get_nowait",)}:
        return "front"
    return "back" if call in {("pop",), ("pop", "-1")} else ""


def blocks(statement: ast.AST) -> list[list[ast.stmt]]:
    found = [
        getattr(statement, field, None) for field in ("body", "orelse", "finalbody")
    ]
    return [block for block in found if isinstance(block, list)]


def statements(block: list[ast.stmt]) -> Iterator[tuple[list[ast.stmt], ast.stmt]]:
    """Every statement, at any depth, with the block that holds it."""
    for statement in list(block):
        yield block, statement
        for inner in blocks(statement):
            yield from statements(inner)


def holds(tree: ast.AST, nodes: Iterable[ast.AST]) -> bool:
    return not set(ast.walk(tree)).isdisjoint(nodes)


def writes(statement: ast.stmt) -> bool:
    return not blocks(statement) and any(
        method_call(node)[1] in ("add", "append")
        or (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store))
        for node in ast.walk(statement)
    )


def line_of(block: list[ast.stmt]) -> int:
    """The first line of the learner's in it, or 0. A hook has no line."""
    nodes = (node for statement in block for node in ast.walk(statement))
    return next(
        (
            node.lineno
            for node in nodes
            if isinstance(node, ast.stmt) and hasattr(node, "lineno")
        ),
        0,
    )


def mark_visit(
    index: int, block: list[ast.stmt], start: int, onward: list[ast.AST]
) -> None:
    """Tells a visit from an item that is turned away: only a visit gets to the `onward` code."""
    leading = [at for at in range(start, len(block)) if holds(block[at], onward)]
    end = leading[0] if leading else start
    earlier = block[start:end]
    chosen = block[end] if len(leading) == 1 else None
    branches = []
    if isinstance(chosen, ast.If) and not holds(chosen.test, onward):
        branches = [
            b for b in blocks(chosen) if any(holds(inner, onward) for inner in b)
        ]
    if chosen and len(branches) == 1:
        for other in blocks(chosen):
            earlier += [] if other is branches[0] else other
        mark_visit(index, branches[0], 0, onward)
    else:
        block.insert(end, ast.Expr(hook("emit", "e", index, line_of(block[end:]))))
    for holder, statement in list(statements(block)):
        if writes(statement) and any(holds(outer, [statement]) for outer in earlier):
            report = hook("emit", "w", index, line_of([statement]))
            holder.insert(holder.index(statement), ast.Expr(report))


def subscript_order(scope: ast.AST, names: list[str]) -> list[int]:
    """Where the names of `board[y][x]` are among `names`."""
    best: list[str] = []
    for node in ast.walk(scope):
        chain: list[str] = []
        while isinstance(node, ast.Subscript):
            chain.insert(0, name_of(index_of(node)))
            node = node.value
        if len(set(chain)) == len(chain) > len(best) and all(
            n and n in names for n in chain
        ):
            best = chain
    return [names.index(name) for name in best] if len(best) > 1 else []


def lift_takes(tree: ast.Module) -> None:
    """Gives the take in `for near in graph[queue.popleft()]` a statement of its own."""
    for block, loop in list(statements(tree.body)):
        if isinstance(loop, ast.For) and any(map(popped_end, ast.walk(loop.iter))):
            lifted = ast.Assign([ast.Name(NEIGHBOURS, ast.Store())], loop.iter)
            block.insert(block.index(loop), ast.copy_location(lifted, loop))
            loop.iter = ast.Name(NEIGHBOURS, ast.Load())


class Wrap(ast.NodeTransformer):
    """Passes the value of one expression through a method of the recorder."""

    def __init__(self, target: ast.AST, method: str, key: str | int) -> None:
        self.target, self.method, self.key = target, method, key

    def visit(self, node: ast.AST) -> Any:
        if node is self.target and isinstance(node, ast.expr):
            return hook(self.method, self.key, node.lineno, node)
        return self.generic_visit(node)


class Instrumenter:
    def __init__(self, tree: ast.Module) -> None:
        lift_takes(tree)
        self.tree = tree
        self.searches: list[Search] = []
        self.pushes = [node for node in ast.walk(tree) if pushed_to(node)]
        self.claimed: set[ast.AST] = set()

    def run(self) -> None:
        # Inner loops come first, so that an item belongs to the nearest loop that takes it.
        for block, statement in reversed(list(statements(self.tree.body))):
            if isinstance(statement, ast.While):
                self.while_loop(block, statement)
            elif isinstance(statement, ast.For):
                self.for_loop(block, statement)
            elif isinstance(statement, ast.FunctionDef):
                self.function(statement)
        fed = {name for search in self.searches for name in search.names}
        for push in self.pushes:
            name = pushed_to(push)
            if name in fed and isinstance(push, ast.AugAssign):
                push.value = hook("push_all", name, push.lineno, push.value)
            elif name in fed and isinstance(push, ast.Call):
                method = "push_all" if method_call(push)[1] in BULK_PUSHES else "push"
                at = -1 if method_call(push)[1] == "insert" else 0
                push.args[at] = hook(method, name, push.lineno, push.args[at])
        ast.fix_missing_locations(self.tree)

    def feeders(self, name: str, loop: ast.stmt) -> set[str]:
        """The container itself, and those that become it, as in `level = next_level`."""
        filled = {pushed_to(push) for push in self.pushes if holds(loop, [push])}
        names = {name}
        for node in ast.walk(self.tree):
            # What is made from one taken item, such as its neighbours, is no next level.
            if isinstance(node, ast.Assign) and not any(
                map(popped_end, ast.walk(node.value))
            ):
                targets = [
                    t for whole in node.targets for t in getattr(whole, "elts", [whole])
                ]
                if name in map(name_of, targets):
                    names |= filled & set(map(name_of, ast.walk(node.value)))
        return names

    def declare(
        self, block: list[ast.stmt], loop: ast.stmt, container: ast.expr, kind: str
    ) -> tuple[int, list[ast.AST]]:
        names = self.feeders(name_of(container), loop)
        pushes = [
            push
            for push in self.pushes
            if pushed_to(push) in names and holds(loop, [push])
        ]
        orders = [
            subscript_order(loop, [name_of(part) for part in push.args[-1].elts])
            for push in pushes
            if isinstance(push, ast.Call)
            and isinstance(push.args[-1], (ast.Tuple, ast.List))
        ]
        if pushes and all(method_call(push)[1] in FRONT_PUSHES for push in pushes):
            kind = {"q": "s", "s": "q"}.get(kind, kind)
        index = len(self.searches)
        self.searches.append(Search(kind, names, max(orders, key=len, default=[])))
        at = block.index(loop)
        look_up = ast.parse(f"lambda: {name_of(container)}", mode="eval").body
        block[at : at + 1] = [
            ast.Expr(hook("enter", index, loop.lineno, look_up)),
            ast.Try([loop], [], [], [ast.Expr(hook("leave"))]),
        ]
        return index, pushes

    def is_fed(self, name: str, loop: ast.stmt) -> bool:
        """Whether the loop adds to the container, itself or through a function that it calls."""
        names = self.feeders(name, loop)
        pushes = [push for push in self.pushes if pushed_to(push) in names]
        called = {
            name_of(node.func) for node in ast.walk(loop) if isinstance(node, ast.Call)
        }
        helpers = [f for f in ast.walk(self.tree) if getattr(f, "name", None) in called]
        return bool(name) and any(holds(scope, pushes) for scope in [loop, *helpers])

    def takes(
        self, loop: ast.While
    ) -> Iterator[tuple[list[ast.stmt], ast.stmt, ast.expr]]:
        simple = [(holder, s) for holder, s in statements(loop.body) if not blocks(s)]
        for holder, statement in simple:
            for node in ast.walk(statement):
                if isinstance(node, ast.Call) and popped_end(node):
                    yield holder, statement, node
        # A queue may be a list with a moving index, or lose its head by `del`.
        tested = set(map(name_of, ast.walk(loop.test)))
        for holder, statement in simple:
            if isinstance(statement, ast.Assign) and isinstance(
                statement.value, ast.Subscript
            ):
                head = statement.value
                if name_of(head.value) in tested and spelling(index_of(head)) != "-1":
                    yield holder, statement, head

    def while_loop(self, block: list[ast.stmt], loop: ast.While) -> None:
        seen = set()
        for holder, statement, take in list(self.takes(loop)):
            source = take.func if isinstance(take, ast.Call) else take
            if (
                not isinstance(source, (ast.Attribute, ast.Subscript))
                or take in self.claimed
            ):
                continue
            self.claimed.add(take)
            container = source.value
            name = name_of(container)
            if name in seen or not self.is_fed(name, loop):
                continue
            seen.add(name)
            kind = "s" if popped_end(take) == "back" else "q"
            later = holder[holder.index(statement) + 1 :]
            goes_on = any(
                pushed_to(node) == name for s in later for node in ast.walk(s)
            )
            peeks = any(is_top_of(name, node) for node in ast.walk(loop))
            if kind == "s" and peeks and not goes_on:
                kind = "r"  # The stack holds the way from the start, as calls would.
            block = next(b for b, s in statements(self.tree.body) if s is loop)
            index, pushes = self.declare(block, loop, container, kind)
            Wrap(take, "take", index).visit(statement)
            if kind != "r":
                mark_visit(index, holder, holder.index(statement) + 1, pushes)

    def for_loop(self, block: list[ast.stmt], loop: ast.For) -> None:
        if name_of(loop.iter) and self.is_fed(name_of(loop.iter), loop):
            index, pushes = self.declare(block, loop, loop.iter, "q")
            loop.iter = hook("take_each", index, loop.lineno, loop.iter)
            mark_visit(index, loop.body, 0, pushes)

    def function(self, function: ast.FunctionDef) -> None:
        inside = list(ast.walk(function))
        calls: list[ast.AST] = [
            node
            for node in inside
            if isinstance(node, ast.Call)
            and name_of(node.func) in (function.name, f"self.{function.name}")
        ]
        # A function that calls itself just once, like the `find` of a union-find, is no search.
        branches = len(calls) > 1 or any(
            isinstance(n, LOOPS) and holds(n, calls) for n in inside
        )
        if not branches or any(
            isinstance(n, (ast.Yield, ast.YieldFrom)) for n in inside
        ):
            return
        names = [
            parameter.arg
            for parameter in function.args.posonlyargs + function.args.args
        ]
        index = len(self.searches)
        self.searches.append(
            Search("r", set(), self.parameter_order(function, names, calls))
        )
        mark_visit(index, function.body, 0, calls)
        function.body = [
            ast.Expr(
                hook(
                    "call",
                    index,
                    function.lineno,
                    *(ast.Name(name, ast.Load()) for name in names),
                )
            ),
            ast.Try(
                function.body, [], [], [ast.Expr(hook("back", index, function.lineno))]
            ),
        ]

    @staticmethod
    def parameter_order(
        function: ast.AST, names: list[str], calls: list[ast.AST]
    ) -> list[int]:
        passed = [
            list(map(name_of, call.args))
            for call in calls
            if isinstance(call, ast.Call)
        ]
        lists = [names] + [
            [""] * (names[:1] == ["self"]) + arguments for arguments in passed
        ]
        return max((subscript_order(function, each) for each in lists), key=len)


def instrument(source: str, name: str) -> tuple[CodeType, list[Search]]:
    instrumenter = Instrumenter(ast.parse(source, name))
    instrumenter.run()
    return compile(
        instrumenter.tree, name, "exec", dont_inherit=True
    ), instrumenter.searches
