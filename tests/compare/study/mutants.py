"""Makes every small change to a function, one at a time, and runs the result within a budget."""

import ast
import copy
from collections.abc import Callable, Iterator
from typing import Any

OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.GtE: [ast.Gt, ast.Eq, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Gt],
    ast.Add: [ast.Sub],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
PAIRS = [
    ("row", "col"),
    ("next_row", "next_col"),
    ("row", "next_row"),
    ("col", "next_col"),
    ("down", "across"),
    ("height", "width"),
    ("hall", "after"),
]


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that may stand for `node`."""
    for other in OPERATORS.get(type(node), []):
        yield other()
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(value="#" | "." | "L" as value):
            yield from (ast.Constant(other) for other in "#.L" if other != value)
        case ast.Name(id=name, ctx=ast.Load()):
            for pair in PAIRS:
                if name in pair:
                    yield ast.Name(pair[1 - pair.index(name)], ast.Load())
            if name in ("height", "width"):
                yield ast.BinOp(node, ast.Sub(), ast.Constant(1))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.BoolOp(values=values):
            yield from values
        case ast.Assign() | ast.AugAssign() | ast.Break() | ast.If():
            yield ast.Pass()


class Swap(ast.NodeTransformer):
    """Replaces the node that is visited in the given place, and leaves the printing alone."""

    def __init__(self, place: int = -1, new: ast.AST | None = None) -> None:
        self.place, self.new = place, new
        self.nodes: list[ast.AST] = []

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Expr) and ast.unparse(node).startswith("show("):
            return node
        self.nodes.append(node)
        return self.new if len(self.nodes) - 1 == self.place else self.generic_visit(node)


def mutants(function: ast.FunctionDef) -> Iterator[str]:
    """The source of each mutant."""
    survey = Swap()
    survey.visit(function)
    for place, node in enumerate(survey.nodes):
        for new in changes(node):
            yield ast.unparse(Swap(place, new).visit(copy.deepcopy(function)))


def run(source: str, rows: list[str], budget: int, *rest: int) -> tuple[list[Any], Any, int]:
    """What a solver shows, its answer (None for a crash or a hang), and the loop turns it took."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.parse("next(turns)").body[0])
    turns = iter(range(budget))
    scope: dict[str, Any] = {"turns": turns}
    exec(compile(tree, "mutant", "exec"), scope)
    solver: Callable[..., Any] = scope[source[4 : source.index("(")]]
    shown: list[Any] = []
    try:
        answer = solver(rows, shown.append, *rest)
    except Exception:
        answer = None
    return shown, answer, next(turns, budget)
