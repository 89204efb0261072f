"""Puts values into words without running any of the student's code, which might change them."""

from collections import Counter, OrderedDict, defaultdict, deque
from enum import Enum
from functools import lru_cache
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

from .rabbit import Direction, Entity

LONGEST = 200
MOST_PARTS = 500  # The number of items of a list or a dictionary that are read.
_DEEPEST = 3
# Classes are compared by identity, because == could run the code of a student's metaclass.
_PLAIN = set(map(id, (type(None), bool, float, complex, range, Direction)))
_DICTIONARIES = set(map(id, (dict, OrderedDict, defaultdict, Counter)))
_SEQUENCES = ((list, "[", "]"), (deque, "[", "]"), (tuple, "(", ")"), (set, "{", "}"),
              (frozenset, "{", "}"))
_ROUTINES = (FunctionType, MethodType, BuiltinFunctionType)


class Parts(NamedTuple):
    """The contents of a collection, an object or a call, and the way to write them."""

    opening: str
    join: str  # The text between a name and its value; empty if the parts have no names.
    closing: str
    names: List[Any]
    values: List[Any]


def line(text: str) -> str:
    """The start of the text, on one line."""
    return text[:LONGEST + 1].replace("\n", " ").replace("\r", " ").replace("\t", " ")


def is_data(value: object) -> bool:
    kind = type(value)
    code = (type, ModuleType, property, staticmethod, classmethod, *_ROUTINES)
    return not issubclass(kind, code) and kind.__module__ not in ("typing", "__future__")


@lru_cache(maxsize=None)
def _storage_of(kind: type) -> List[Tuple[str, Any]]:
    """Returns the descriptors through which instances store their attributes, by name."""
    return [(name, slot) for base in kind.__mro__ for name, slot in vars(base).items()
            if type(slot).__name__ in ("member_descriptor", "getset_descriptor")
            and (name == "__dict__" or "__slots__" in vars(base) and name != "__weakref__")]


def attributes(value: object) -> Dict[str, object]:
    """Returns the attributes that the value stores in its __dict__ or its __slots__."""
    found: Dict[str, object] = {}
    kind: Any = type(value)
    for name, slot in _storage_of(kind):
        try:
            found.update(slot.__get__(value) if name == "__dict__" else {name: slot.__get__(value)})
        except AttributeError:  # A slot that has no value yet.
            pass
    return found


def fixed_text(value: Any) -> Optional[str]:
    """Returns the text of a value that cannot change, and None for any other value."""
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 3 * LONGEST else "a huge number"
    if kind is str or kind is bytes:
        return repr(value[:LONGEST])
    if id(kind) in _PLAIN:
        return repr(value)
    if issubclass(kind, _ROUTINES):
        return str(getattr(value, "__name__", "function"))
    if issubclass(kind, Enum):
        return str(attributes(value).get("_name_"))
    return None


def parts_of(value: Any) -> Parts:
    """Returns the contents of a value for which fixed_text() is None. Some have only their text."""
    kind = type(value)
    if kind is Entity:
        return Parts(repr(value), "", "", [], [])
    if id(kind) in _DICTIONARIES:
        return Parts("{", ": ", "}", list(islice(dict.keys(value), MOST_PARTS + 1)),
                     list(islice(dict.values(value), MOST_PARTS + 1)))
    for base, opening, closing in _SEQUENCES:
        if issubclass(kind, base):
            items = list(islice(getattr(base, "__iter__")(value), MOST_PARTS + 1))
            if opening == "{" and not items:
                return Parts("set()", "", "", [], [])
            return Parts(opening, "", ",)" if base is tuple and len(items) == 1 else closing, [],
                         items)
    if issubclass(kind, type) or kind.__module__.startswith(("warren.", "builtins")):
        return Parts(str(kind.__name__), "", "", [], [])
    found = attributes(value)
    return Parts(kind.__name__ + "(", "=", ")", list(found), list(found.values()))


def name_in(parts: Parts, index: int, depth: int = 0) -> str:
    """Returns the name or the key of a part, or "" if the parts have no names."""
    if not parts.join:
        return ""
    name = parts.names[index]
    return name if parts.join == "=" and type(name) is str else text_of(name, depth + 1)


def text_of(value: Any, depth: int = 0) -> str:
    fixed = fixed_text(value)
    if fixed is not None:
        return fixed
    parts = parts_of(value)
    if depth > _DEEPEST and parts.values:
        return "\u2026"
    text = ""
    for index, item in enumerate(parts.values):
        text += ", " if index else ""
        text += name_in(parts, index, depth) + parts.join + text_of(item, depth + 1)
        if len(text) > LONGEST:
            break
    return parts.opening + text + parts.closing
