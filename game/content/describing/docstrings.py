"""The docstrings under a table's keys, which Python itself throws away."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from game.content.schema.fields import Table
from game.content.text import one_line


def meanings(model: type[Table]) -> dict[str, str]:
    """By key, with those that it inherits."""
    return {
        key: meaning
        for parent in reversed(model.__mro__)
        if issubclass(parent, Table)
        for key, meaning in _in_module(parent.__module__)[parent.__name__].items()
    }


@cache
def _in_module(name: str) -> dict[str, dict[str, str]]:
    statements = ast.parse(inspect.getsource(sys.modules[name])).body
    return {each.name: _in_class(each) for each in statements if isinstance(each, ast.ClassDef)}


def _in_class(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(str(text))):
                found[key] = one_line(text)
    return found
