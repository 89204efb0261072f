"""Follows the student's code with sys.settrace, and reports each decision.

The Tracer sends one more of each kind of note than Warren keeps, so Warren can say what was cut.
"""

import dis
import os
import sys
from itertools import groupby, islice
from types import CodeType, FrameType
from typing import Any, Dict, Iterator, List, Optional, Tuple

from . import failure, rabbit, values
from .heap import classes_of, is_shared_variable
from .recorder import IS_FUNCTION, LineRecorder
from .returns import ReturnFinder
from .watcher import Watcher

_MOST_VALUES = 50
_MOST_LOOKS = 64
_MOST_TINTS = 1024
_MOST_DECISIONS = 2000
_MOST_BYTES = 2 << 20
_MOST_LINES_RUN = 2_000_000
# The first decision whose every line is recorded; 0 asks only for which lines ran.
_FIRST_RECORDED = int(os.environ.get("WARREN_TRACE_FROM", "1"))

Named = Iterator[Tuple[str, object]]


class Tracer(Watcher):
    is_on = True

    def __init__(self) -> None:
        self._notes: List[str] = []
        self._ran: Dict[Tuple[str, int], None] = {}
        self._returned: Tuple[Optional[FrameType], int] = None, 0
        self._label: Optional[str] = None
        self._shown: Dict[str, str] = {}
        self._tints: Dict[str, str] = {}
        self._looks = self._decisions = self._sent = self._lines_run = 0
        self._follow = self._on_event
        self._returns = ReturnFinder()
        self._recorder = LineRecorder(_FIRST_RECORDED)
        self._recorder.start_decision(1)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if not code.co_filename.startswith(failure.STUDENT_FOLDER):
            return None
        if code.co_name == "<module>":
            self._note_lines("runnable", [(code.co_filename, line) for line in _lines_in(code)])
            self._returns.read(code.co_filename)
        return self._follow if code.co_flags & IS_FUNCTION else None

    def _on_event(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            self._ran[frame.f_code.co_filename, frame.f_lineno] = None
            self._lines_run += 1
            if self._returns.has_cleanup:
                self._returns.follow(frame.f_code, frame.f_lineno)
            if self._recorder.is_on:
                self._recorder.record(frame)
            if self._lines_run > _MOST_LINES_RUN:
                sys.settrace(None)
                self._returned = None, 0
                self._notes.append(f"cut Tracing stopped here, after {_MOST_LINES_RUN:,} lines.\n")
        elif event == "return" and frame.f_code.co_name != "__init__":
            self._returned = frame, self._returns.line_that_returned(frame.f_code, frame.f_lineno)
        return self._follow

    def look(self, direction: rabbit.Direction, seen: rabbit.Entity) -> None:
        self._looks += 1
        self._recorder.look(direction._index)
        if self.is_on and self._looks <= _MOST_LOOKS + 1:
            frame = failure.students_frame(sys._getframe())
            place = failure.place(frame, frame.f_lineno if frame else 0)
            self._notes.append(f"look {direction._index} {place} look({direction})\t{seen}\n")

    def label(self, text: object) -> None:
        self._label = _words(text)

    def show(self, name: object, value: object) -> None:
        if self.is_on and (len(self._shown) <= _MOST_VALUES or _words(name) in self._shown):
            self._shown[_words(name)] = _words(value)

    def colour(self, row: object, column: object, colour: object) -> None:
        cell = f"{row} {column}"
        if self.is_on and (len(self._tints) <= _MOST_TINTS or cell in self._tints):
            self._tints[cell] = _words(colour)

    def report(self, frame: Optional[FrameType] = None, line: int = 0) -> str:
        if not self.is_on:
            return ""
        self._note_lines("ran", list(self._ran))
        # The next decision may start partway through this line.
        self._ran = {(frame.f_code.co_filename, line): None} if frame else {}
        frame, line = (frame, line) if frame else self._returned
        self._notes.append(f"returned {failure.place(frame, line)}\n")
        if not _FIRST_RECORDED:
            report = "".join(self._notes)
            self._notes, self._returned, self._lines_run = [], (None, 0), 0
            return report
        for word, named in ("local", _locals_of(frame)), ("field", _fields_of(self.player, frame)):
            self._notes += [f"{word} {values.line(name)}\t{values.line(values.text_of(value))}\n"
                            for name, value in islice(named, _MOST_VALUES + 1)]
        self._notes += [] if self._label is None else [f"label {self._label}\n"]
        self._notes += [f"show {name}\t{text}\n" for name, text in self._shown.items()]
        self._notes += [f"colour {cell} {name}\n" for cell, name in self._tints.items()]
        report = "".join(self._notes)
        self._notes, self._shown, self._tints = [], {}, {}
        self._returned, self._label, self._looks = (None, 0), None, 0
        self._decisions += 1
        self._sent += len(report)
        if (self._decisions > _MOST_DECISIONS or self._sent > _MOST_BYTES
                or self._lines_run > _MOST_LINES_RUN):
            self.is_on = False
            sys.settrace(None)
        report = self._recorder.notes() + report
        self._recorder.start_decision(self._decisions + 1)
        return report

    def _note_lines(self, word: str, lines: List[Tuple[str, int]]) -> None:
        for start in range(0, len(lines), 1000):
            for path, group in groupby(lines[start:start + 1000], lambda line: line[0]):
                numbers = " ".join(str(number) for _, number in group)
                self._notes.append(f"{word} {os.path.basename(path)} {numbers}\n")


def _words(value: object) -> str:
    return values.line(value if type(value) is str else values.text_of(value))


def _lines_in(code: CodeType) -> Iterator[int]:
    """The lines of the functions within this code."""
    if code.co_flags & IS_FUNCTION:
        lines = {line for _, line in dis.findlinestarts(code) if line}
        yield from lines - {code.co_firstlineno} or lines
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _lines_in(inner)


def _locals_of(frame: Optional[FrameType]) -> Named:
    suffix = ""
    while frame and frame.f_code.co_flags & IS_FUNCTION:
        for name, value in list(frame.f_locals.items()):
            if name not in ("self", "__class__") and name.isidentifier():
                yield name + suffix, value
        frame = failure.students_frame(frame.f_back)
        suffix = f" ({frame.f_code.co_name})" if frame else ""


def _fields_of(player: object, frame: Optional[FrameType]) -> Named:
    """Its attributes, then the variables of its classes and module, but for those in capitals."""
    own = values.attributes(player)
    yield from ((str(name), value) for name, value in own.items())
    for names in [*map(vars, classes_of(player)), *([frame.f_globals] if frame else [])]:
        for name, value in list(names.items()):
            if name not in own and is_shared_variable(name, value):
                own[name] = value
                yield name, value


def start() -> None:
    tracer = Watcher.current = Tracer()
    plain_look = rabbit.Player.look

    def look(self: rabbit.Player, direction: rabbit.Direction) -> rabbit.Entity:
        seen = plain_look(self, direction)
        tracer.look(direction, seen)
        return seen

    if _FIRST_RECORDED:
        setattr(rabbit.Player, "look", look)
    # Room for the calls that a report makes, so that they are never the ones that go too deep.
    sys.setrecursionlimit(sys.getrecursionlimit() + 30)
    sys.settrace(tracer.on_call)
