"""Shows that no hunt can affect another, so that many can be played at once.

That is so if the student's code assigns only to locals and to attributes of self, and all that its
modules and classes hold is constant. A small list, set or dictionary of constants is taken for one,
and then watched for changes.
"""

import ast
import sys
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, List, Optional, Set

from .failure import STUDENT_FOLDER

_STATELESS_MODULES = {"__future__", "bisect", "_bisect", "builtins", "collections", "copy", "heapq",
                      "_heapq", "itertools", "math", "operator", "_operator", "typing", "warren"}
_WAYS_ROUND = {"__builtins__", "__class__", "__dict__", "__globals__", "__import__", "__setattr__",
               "compile", "delattr", "eval", "exec", "getattr", "globals", "open", "setattr",
               "vars"}
_SCALARS = (type(None), bool, int, float, complex, str, bytes, range)
_LONGEST_WATCHED = 256


def lists_to_watch(constant_type: type) -> Optional[List[Any]]:
    """The containers that must not change; None if hunts may share something else."""
    modules = [module for module in list(sys.modules.values()) if _is_students(module)]
    for module in modules:
        with open(str(module.__file__), "rb") as source:
            if any(map(_may_share, ast.walk(ast.parse(source.read())))):
                return None
    survey = _Survey(constant_type)
    return survey.watched if all(map(survey.is_constant, modules)) else None


def _is_students(module: object) -> bool:
    return str(getattr(module, "__file__", "")).startswith(STUDENT_FOLDER)


def _may_share(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        is_own = isinstance(node.value, ast.Name) and node.value.id == "self"
        return node.attr in _WAYS_ROUND or not (is_own or isinstance(node.ctx, ast.Load))
    if isinstance(node, ast.Name):
        return node.id in _WAYS_ROUND or node.id == "self" and not isinstance(node.ctx, ast.Load)
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        return any(isinstance(inner, (ast.Import, ast.ImportFrom)) for inner in ast.walk(node))
    return isinstance(node, ast.Global)


class _Survey:
    def __init__(self, constant_type: type) -> None:
        self.watched: List[Any] = []
        self._constant_type = constant_type
        self._seen: Set[int] = set()

    def is_constant(self, value: Any) -> bool:
        kind = type(value)
        if self._is_plain(value) or id(value) in self._seen:
            return True
        self._seen.add(id(value))
        if kind in (list, set, dict):
            self.watched.append(value)
            items = [*value, *value.values()] if kind is dict else value
            return len(value) <= _LONGEST_WATCHED and all(map(self._is_plain, items))
        if kind is staticmethod:
            return self.is_constant(value.__func__)
        if kind is property:
            return all(map(self.is_constant, (value.fget, value.fset, value.fdel)))
        if kind not in (ModuleType, type, FunctionType, BuiltinFunctionType):
            return kind.__module__ in ("typing", "__future__")
        home = value.__name__ if kind is ModuleType else str(value.__module__)
        if not _is_students(sys.modules.get(home)):
            # A method such as a list's append has no module.
            return home.split(".")[0] in _STATELESS_MODULES
        parts = [part for name, part in vars(value).items()
                 if not name.startswith("__") or callable(part) or not name.endswith("__")]
        if kind is type:
            parts += value.__bases__
        elif kind is FunctionType:
            parts += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
            if set(value.__code__.co_freevars) - {"__class__"}:
                return False
        return all(map(self.is_constant, parts))

    def _is_plain(self, value: Any) -> bool:
        if type(value) in (tuple, frozenset):
            return all(map(self._is_plain, value))
        return type(value) in _SCALARS or type(value) is self._constant_type
