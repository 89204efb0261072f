"""Watches the variables of the calls in progress and the objects that those variables reach."""

from operator import is_
from types import FrameType
from typing import Any, Dict, List, Optional

from . import values
from .values import Parts

MOST_CALLS = 50
_MOST_OBJECTS = 1000
_LONGEST_NOTE = 15000
_UNKNOWN = Parts("\u2026", "", "", [], [])


class _Shared:
    """Stands for the variables of a class or a module."""

    def __init__(self, names: Any) -> None:
        self.names = names


class _Node:
    """What Warren was last told about one object or one call."""

    def __init__(self, number: int, subject: Any) -> None:
        self.number = number
        self.subject = subject
        self.parts: Optional[Parts] = None
        self.note = ""
        self.children: List[_Node] = []
        self.visited_in = 0


def is_shared_variable(name: object, value: object) -> bool:
    """Whether a name in a class or a module is a variable, and not code or a constant."""
    return (isinstance(name, str) and name[:1] != "_" and not name.isupper()
            and values.is_data(value))


def classes_of(value: object) -> List[Any]:
    """Returns the student's own classes that the value belongs to."""
    return [kind for kind in type(value).__mro__
            if not kind.__module__.startswith(("warren.", "builtins"))]


class Heap:
    """Lasts for one decision, and keeps each object that it has seen alive until then."""

    def __init__(self) -> None:
        self._nodes: Dict[int, _Node] = {}
        self._calls: Dict[int, _Node] = {}
        self._shared: Dict[int, _Shared] = {}
        self._passes = 0

    def note_changes(self, frames: List[FrameType], notes: List[str]) -> int:
        """Appends an "object" note for all that has changed, and returns a measure of the work."""
        self._passes += 1
        queue = [self._call(depth, frames[depth - 1])
                 for depth in range(len(frames), max(0, len(frames) - MOST_CALLS), -1)]
        work = 0
        for index, node in enumerate(queue):
            parts = self._parts_of(node.subject) if index < _MOST_OBJECTS else _UNKNOWN
            work += 3 + len(parts.values) // 16
            old = node.parts
            if (old is None or old.opening != parts.opening or len(old.values) != len(parts.values)
                    or not all(map(is_, old.values, parts.values))
                    or not all(map(is_, old.names, parts.names))):
                work += self._send(node, parts, notes)
            for child in node.children:
                if child.visited_in != self._passes:
                    child.visited_in = self._passes
                    queue.append(child)
        return work

    def _call(self, depth: int, frame: FrameType) -> _Node:
        node = self._calls.get(depth)
        if node is None or node.subject is not frame:
            node = self._calls[depth] = _Node(-depth, frame)
        return node

    def _parts_of(self, subject: Any) -> Parts:
        kind = type(subject)
        if kind is FrameType:
            names = subject.f_locals
        elif kind is _Shared:
            names = subject.names
        else:
            return values.parts_of(subject)
        return Parts("", "=", "", list(names), list(names.values()))

    def _shown_parts(self, subject: Any, parts: Parts) -> Parts:
        """A name that starts with * tells Warren that the object's own parts are in scope too."""
        named = list(zip(parts.names, parts.values))
        if type(subject) is _Shared:
            named = [pair for pair in named if is_shared_variable(*pair)]
        elif type(subject) is FrameType and parts is not _UNKNOWN:
            own = [value for name, value in named if name == "self"]
            named = [pair for pair in named
                     if pair[0].isidentifier() and pair[0] not in ("self", "__class__")]
            named += [("*self", value) for value in own]
            for kind in classes_of(own[0]) if own else []:
                named.append(("*", self._shared.setdefault(id(kind), _Shared(vars(kind)))))
            module = subject.f_globals
            named.append(("*", self._shared.setdefault(id(module), _Shared(module))))
        else:
            return parts
        return Parts("", "=", "", [name for name, _ in named], [value for _, value in named])

    def _send(self, node: _Node, parts: Parts, notes: List[str]) -> int:
        node.parts = parts
        node.children = []
        shown = self._shown_parts(node.subject, parts)
        words = [f"object {node.number}", values.line(shown.opening), shown.join, shown.closing]
        length = 0
        for index, value in enumerate(shown.values):
            if index == values.MOST_PARTS or length > _LONGEST_NOTE:
                words += ["\u2026"] * (2 if shown.join else 1)
                break
            if shown.join:
                words.append(values.line(values.name_in(shown, index)))
                length += len(words[-1])
            text = values.fixed_text(value)
            words.append(self._refer_to(value, node) if text is None else text[:values.LONGEST + 1])
            length += len(words[-1]) + 2
        note = "\t".join(words) + "\n"
        if note != node.note:
            node.note = note
            notes.append(note)
        return 4 + len(words)

    def _refer_to(self, value: object, parent: _Node) -> str:
        child = self._nodes.get(id(value))
        if child is None:
            child = self._nodes[id(value)] = _Node(len(self._nodes) + 1, value)
        parent.children.append(child)
        return f"@{child.number}"
