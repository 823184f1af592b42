"""Small changes to a function's source, of the kinds that a learner makes by mistake."""

import ast
import copy
from itertools import combinations

_SWAPPED_OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_BUILT_IN = {"min", "max", "any", "all"}
_SWAPPED_NAMES = [
    *[{"min", "max"}, {"any", "all"}, {"bisect_left", "bisect_right"}, {"m", "n"}, {"r", "c"}],
    *[{"row", "column"}, {"rows", "columns"}, {"height", "width"}, {"down", "right"}],
    *[{"house", "last"}, {"sums", "differences"}, {"start", "end"}, {"low", "high"}],
]


def mutants(source):
    """Yield (what changed, new source) for the one function in `source`."""
    tree = ast.parse(source)
    original, seen = ast.unparse(tree).splitlines(), set()
    names = _BUILT_IN | {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for parent in list(ast.walk(tree)):
        for field, held in ast.iter_fields(parent):
            for place, node in enumerate(held if isinstance(held, list) else [held]):
                for new in _variants(node, names) if isinstance(node, ast.AST) else ():
                    whole = [*held[:place], new, *held[place + 1 :]] if type(held) is list else new
                    setattr(parent, field, whole)
                    text = ast.unparse(ast.fix_missing_locations(tree))
                    setattr(parent, field, held)
                    if text not in seen and text.splitlines() != original:
                        seen.add(text)
                        yield _first_change(original, text.splitlines()), text


def _first_change(before, after):
    """The line's number, and the words that changed with one more on each side."""
    number = next(i for i, pair in enumerate(zip(before, after)) if pair[0] != pair[1])
    old, new = before[number].split(), after[number].split()
    while len(old) > 1 and len(new) > 1 and old[:2] == new[:2]:
        old, new = old[1:], new[1:]
    while len(old) > 1 and len(new) > 1 and old[-2:] == new[-2:]:
        old, new = old[:-1], new[:-1]
    return f"{number + 1}: {' '.join(old)} → {' '.join(new)}"


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _expression(template, *parts):
    return ast.parse(template.format(*(f"({ast.unparse(p)})" for p in parts)), mode="eval").body


def _all_but_one(items):
    return map(list, combinations(items, len(items) - 1)) if len(items) > 1 else ()


def _variants(node, names):
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + change) for change in (1, -1))
    elif isinstance(node, ast.operator | ast.boolop | ast.cmpop):
        yield from (other() for other in _SWAPPED_OPERATORS.get(type(node), ()))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        for pair in _SWAPPED_NAMES:
            if node.id in pair and pair <= names:
                yield _with(node, id=min(pair - {node.id}))
    elif isinstance(node, ast.stmt):
        yield from _statement_variants(node)
    else:
        yield from _parts_left_out(node)
        yield from _through_floats(node)


def _statement_variants(node):
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value, lineno=node.lineno)
        if isinstance(node.op, ast.FloorDiv):
            quotient = _expression("int({} / {})", node.target, node.value)
            yield ast.Assign([node.target], quotient, lineno=node.lineno)
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    if is_call or isinstance(
        node, ast.Assign | ast.AugAssign | ast.Break | ast.Continue | ast.Delete
    ):
        yield ast.Pass()
    if isinstance(node, ast.If):
        yield from (_with(node, test=ast.Constant(value)) for value in (True, False))
    if isinstance(node, ast.While) and not any(
        isinstance(n, ast.Break | ast.Continue) for n in ast.walk(node)
    ):
        yield ast.If(node.test, node.body, [])


def _parts_left_out(node):
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.BinOp):
        yield node.left
    if isinstance(node, ast.BoolOp):
        yield from (_with(node, values=rest) for rest in _all_but_one(node.values))
    if isinstance(node, ast.Compare) and len(node.ops) == 2:
        yield ast.Compare(node.left, node.ops[:1], node.comparators[:1])
        yield ast.Compare(node.comparators[0], node.ops[1:], node.comparators[1:])
    if isinstance(node, ast.List | ast.Tuple) and isinstance(node.ctx, ast.Load):
        yield from (_with(node, elts=rest) for rest in _all_but_one(node.elts))
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("abs", "sorted", "set", "list"):
        yield from node.args[:1]
    if isinstance(node, ast.SetComp):
        yield ast.ListComp(node.elt, node.generators)
    if isinstance(node, ast.comprehension) and node.ifs:
        yield _with(node, ifs=[])


def _through_floats(node):
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.FloorDiv):
        yield _expression("int({} / {})", node.left, node.right)
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "divmod":
        yield _expression("(int({0} / {1}), {0} % {1})", *node.args)
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "comb":
        yield _expression("int(float({}))", node)
