"""Runs a solution with a hook before each statement. The protocol is described in src/steps/tape.rs."""

from __future__ import annotations

import ast
import json
import os
import sys
from contextlib import suppress
from io import TextIOWrapper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

SILENT = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.ClassDef)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = (*FUNCTIONS, ast.ClassDef, ast.comprehension)


def is_text(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def is_stepped_over(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """A container is half changed while it compares, and storing arguments is not worth a step."""
    if function.name != "__init__":
        return function.name.startswith("__") and function.name.endswith("__")
    return all(
        isinstance(it, ast.Assign) and isinstance(it.value, (ast.Name, ast.Constant))
        for it in function.body
    )


def code(text: str, place: ast.AST) -> Any:
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


class Hooks:
    """Puts the hooks into a tree, but not before what another instrumenter has added."""

    def __init__(self, own: set[ast.AST]) -> None:
        self.own = own
        self.sites: list[tuple[int, str]] = []

    def hook(self, kind: str, place: ast.stmt, line: int = 0) -> Any:
        self.sites.append((line or place.lineno, kind))
        return code(f"_kote_steps.at({len(self.sites) - 1}, _kote_depth)", place)

    def frame(self, body: list[ast.stmt], place: ast.stmt) -> list[ast.stmt]:
        start = 0
        while start < len(body) and (
            is_text(body[start]) or getattr(body[start], "module", "") == "__future__"
        ):
            start += 1
        guarded = code("try: pass\nfinally: _kote_steps.leave(_kote_depth)", place)
        guarded.body += self.block(body[start:])
        if not isinstance(body[-1], SILENT + FUNCTIONS):
            guarded.body.append(self.hook("end", place, place.end_lineno or 0))
        return [
            *body[:start],
            code("_kote_depth = _kote_steps.enter()", place),
            guarded,
        ]

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [hooked for each in body for hooked in self.statement(each)]

    def define(self, node: ast.AST) -> None:
        if isinstance(node, FUNCTIONS) and not is_stepped_over(node):
            node.body = self.frame(node.body, node)
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                self.define(member)

    def statement(self, node: Any) -> list[ast.stmt]:
        if isinstance(node, SILENT + FUNCTIONS) or is_text(node):
            self.define(node)
            return [node]
        for part in [node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())]:
            for field in ("body", "orelse", "finalbody"):
                if hasattr(part, field):
                    setattr(part, field, self.block(getattr(part, field)))
        if node not in self.own:
            return [node]
        if isinstance(node, ast.While):
            test = ast.BoolOp(ast.Or(), [self.hook("turn", node).value, node.test])
            node.test = ast.copy_location(test, node)
            return [node]
        if isinstance(node, ast.For):
            node.body.insert(0, self.hook("turn", node))
        if isinstance(node, ast.Return) and node.value:
            giving = self.hook("return", node).value
            giving.func.attr = "give"
            giving.args.append(node.value)
            node.value = giving
        return [self.hook("line", node), node]


class Steps:
    def __init__(self, sites: list[tuple[int, str]], names: list[str], values: Any):
        self.sites, self.globals, self.values = sites, names, values
        self.stop, *self.bounds = map(int, os.environ["KOTE_STEPS"].split())
        self.bounds = [*self.bounds, self.stop][::-1]
        self.names: dict[int, tuple[list[str], list[str]]] = {}
        self.seen: set[int] = set()
        self.count, self.depth = 0, -1
        self.is_fresh = self.is_recording = False
        self.events: Callable[[], int] = int

    def enter(self) -> int:
        self.is_fresh = True
        self.depth += 1
        return self.depth

    def leave(self, depth: int) -> None:
        self.depth = depth - 1

    def give(self, site: int, depth: int, result: object) -> object:
        self.at(site, depth, result)
        return result

    def at(self, site: int, depth: int, *result: object) -> None:
        is_fresh, self.is_fresh, self.depth = self.is_fresh, False, depth
        count = self.count = self.count + 1
        if site not in self.seen or count % 256 == 0:
            os.write(2, b"\x1e%c%d\n" % (b"n" if site in self.seen else b"f", count))
            self.seen.add(site)
        while count >= self.bounds[-1]:
            self.bounds.pop()
            self.is_recording = not self.is_recording
            if not self.bounds:
                os.write(2, b"\x1ex\n")
                os._exit(0)
        if self.is_recording:
            head = f"{count},{site},{depth},{int(is_fresh)}"
            try:
                self.show(site, head, sys._getframe(1 + len(result)), result)
            except RecursionError:  # The solution has used up the stack.
                return

    def describe(self, site: int, frame: FrameType) -> tuple[list[str], list[str]]:
        function, (line, kind) = frame.f_code, self.sites[site]
        is_top = frame.f_locals is frame.f_globals
        own = dict.fromkeys(function.co_varnames + function.co_cellvars)
        every = (*own, *function.co_freevars)
        local = [it for it in every if it != "_" and "_kote" not in it]
        local = [] if is_top else local
        outer = [it for it in self.globals if it not in local]
        described = {
            "line": line,
            "kind": kind,
            "function": "" if is_top else function.co_name,
            "names": local + outer,
            "parameters": sum(it in local for it in every[: function.co_argcount]),
            "own": len(outer) if is_top else sum(it in own for it in local),
        }
        self.values.lines.append(f"\x1ed{json.dumps([site, described])}\n")
        return local, outer

    def show(
        self, site: int, head: str, frame: FrameType, result: tuple[object, ...]
    ) -> None:
        if site not in self.names:
            self.names[site] = self.describe(site, frame)
        shown = [head, str(self.events())]
        for names, scope in zip(self.names[site], (frame.f_locals, frame.f_globals)):
            shown += [
                self.values.of(scope[it]) if it in scope else "null" for it in names
            ]
        shown += map(self.values.of, result)
        # The solution may have closed or replaced its output.
        with suppress(OSError, ValueError):
            if type(sys.stdout) is TextIOWrapper:
                sys.stdout.flush()
        with suppress(OSError):
            os.write(1, b"\x1e\x1f")
        text = "".join(self.values.lines) + f"\x1es[{','.join(shown)}]\n"
        os.write(2, text.encode())
        self.values.lines.clear()


def global_names(tree: ast.Module) -> list[str]:
    """Those that the solution itself assigns, in the order of their lines."""
    names: list[str] = []

    def visit(node: ast.AST, is_global: bool) -> None:
        if isinstance(node, ast.Global):
            names.extend(node.names)
        elif is_global and isinstance(node, ast.Name) and type(node.ctx) is ast.Store:
            names.append(node.id)
        for child in ast.iter_child_nodes(node):
            visit(child, is_global and not isinstance(node, SCOPES))

    visit(tree, True)
    return [it for it in dict.fromkeys(names) if it != "_"]


def run(
    source: str,
    drivers: dict[str, dict[str, Any]],
    search: tuple[int, bool] | None,
    scope: dict[str, Any],
) -> None:
    """`search` holds the arguments of kote_recorder.py's `run`, if a search is followed too."""
    tree = ast.parse(source)
    names, hooks = global_names(tree), Hooks(set(ast.walk(tree)))
    last = tree.body[-1:]
    if search:
        instrumenter = drivers["instrument"]["Instrumenter"](tree)
        instrumenter.run()
    if last:
        tree.body = hooks.frame(tree.body, last[0])
    values = drivers["values"]["Values"](scope["__name__"])
    steps = scope["_kote_steps"] = Steps(hooks.sites, names, values)
    program = compile(tree, scope["__file__"], "exec", dont_inherit=True)
    if search:
        steps.events = lambda: scope["_kote_recorder"].reported
        drivers["recorder"]["run"](program, instrumenter.searches, *search, scope)
    else:
        exec(program, scope)  # noqa: S102
