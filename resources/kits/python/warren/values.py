"""Puts values into words without running any of the student's code, which might change them."""

from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Dict, Iterable

from .rabbit import Direction, Entity

LONGEST = 200
_DEEPEST = 3
_PLAIN = (type(None), bool, float, complex, range, Direction, Entity)
_ROUTINES = (FunctionType, MethodType, BuiltinFunctionType)


def line(text: str) -> str:
    """The start of the text, on one line."""
    return text[:LONGEST + 1].replace("\n", " ").replace("\r", " ").replace("\t", " ")


def is_data(value: object) -> bool:
    kind = type(value)
    code = (type, ModuleType, property, staticmethod, classmethod, *_ROUTINES)
    return not issubclass(kind, code) and kind.__module__ not in ("typing", "__future__")


def attributes(value: object) -> Dict[str, object]:
    """Those that it stores, in its __dict__ or its __slots__."""
    found: Dict[str, object] = {}
    for kind in type(value).__mro__:
        for name, slot in vars(kind).items():
            if type(slot).__name__ in ("member_descriptor", "getset_descriptor"):
                try:
                    if name == "__dict__":
                        found.update(slot.__get__(value))
                    elif "__slots__" in vars(kind) and name != "__weakref__":
                        found[name] = slot.__get__(value)
                except AttributeError:  # A slot that has no value yet.
                    pass
    return found


def text_of(value: Any, depth: int = 0) -> str:
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 3 * LONGEST else "a huge number"
    if kind is str or kind is bytes:
        return repr(value[:LONGEST])
    if any(kind is plain for plain in _PLAIN):
        return repr(value)
    if issubclass(kind, _ROUTINES):
        return str(getattr(value, "__name__", "function"))
    if issubclass(kind, Enum):
        return str(attributes(value).get("_name_"))
    if depth > _DEEPEST:
        return "\u2026"
    if any(kind is plain for plain in (dict, OrderedDict, defaultdict, Counter)):
        return _joined("{", (f"{text_of(key, depth + 1)}: {text_of(item, depth + 1)}"
                             for key, item in dict.items(value)), "}")
    for base, brackets in ((list, "[]"), (deque, "[]"), (tuple, "()"), (set, "{}"),
                           (frozenset, "{}")):
        if issubclass(kind, base):
            items = getattr(base, "__iter__")(value)
            text = _joined(brackets[0], (text_of(item, depth + 1) for item in items), brackets[1])
            return "set()" if text == "{}" else text
    if issubclass(kind, type) or kind.__module__.startswith(("warren.", "builtins")):
        return str(kind.__name__)
    return _joined(kind.__name__ + "(", (f"{name}={text_of(item, depth + 1)}"
                                         for name, item in attributes(value).items()), ")")


def _joined(opening: str, items: Iterable[str], closing: str) -> str:
    text = ""
    for item in items:
        text += ", " + item if text else item
        if len(text) > LONGEST:
            break
    return opening + text + closing
