"""Writes the protocol's notes on each line that runs, so that the debugger can step through."""

import os
from types import FrameType
from typing import List, Optional

from . import failure
from .heap import Heap

# The limits for one decision. They bound the time and the memory that recording takes.
_MOST_LINES = 20_000
_MOST_CHARACTERS = 1 << 20
_MOST_WORK = 400_000
# No further decision is recorded once a game has used this share of one decision's limits.
_SHARE_FOR_A_GAME = 1.5
IS_FUNCTION = 1  # CO_OPTIMIZED, which the body of a module or a class lacks.


class LineRecorder:
    def __init__(self, first_decision: int) -> None:
        self.is_on = False
        self._first_decision = first_decision
        self._notes: List[str] = []
        self._frames: List[FrameType] = []
        self._heap = Heap()
        self._lines = self._characters = self._work = 0
        self._earlier_shares = 0.0

    def start_decision(self, number: int) -> None:
        """`number` counts from 1."""
        self._earlier_shares += self._share()
        self._lines = self._characters = self._work = 0
        self._frames, self._heap = [], Heap()
        self.is_on = 0 < self._first_decision <= number and self._earlier_shares < _SHARE_FOR_A_GAME
        self._notes = ["steps\n"] if self.is_on else []

    def record(self, frame: FrameType) -> None:
        """Records that the frame's line is about to run."""
        if self._share() >= 1:
            self.is_on = False
            self._notes.append("steps cut\n")
            return
        notes: List[str] = []
        try:
            if not self._frames or self._frames[-1] is not frame:
                self._follow_calls(frame, notes)
            self._work += self._heap.note_changes(self._frames, notes)
        except Exception:
            # A failure of the recorder, as at the recursion limit, must not reach the student.
            self._lines = _MOST_LINES
            return
        text = "".join(notes) + f"line {len(self._frames)} {frame.f_lineno}\n"
        self._notes.append(text)
        self._characters += len(text)
        self._lines += 1

    def look(self, direction: int) -> None:
        if self.is_on and self._characters < _MOST_CHARACTERS:
            self._notes.append(f"sight {direction}\n")
            self._characters += len(self._notes[-1])

    def notes(self) -> str:
        return "".join(self._notes)

    def _follow_calls(self, innermost: FrameType, notes: List[str]) -> None:
        frames: List[FrameType] = []
        frame: Optional[FrameType] = innermost
        while frame:
            frames += [frame] if frame.f_code.co_flags & IS_FUNCTION else []
            frame = failure.students_frame(frame.f_back)
        frames.reverse()
        self._work += len(frames) // 2
        is_new = False
        for depth, call in enumerate(frames):
            is_new = is_new or depth >= len(self._frames) or self._frames[depth] is not call
            if is_new:
                line = frames[depth - 1].f_lineno if depth else 0
                file = os.path.basename(call.f_code.co_filename)
                notes.append(f"call {depth + 1} {line} {file} {call.f_code.co_name}\n")
        self._frames = frames

    def _share(self) -> float:
        """Returns how much of its nearest limit the current decision has used, where 1 is all."""
        return max(self._lines / _MOST_LINES, self._characters / _MOST_CHARACTERS,
                   self._work / _MOST_WORK)
