"""Finds the student's own line, and words an exception for the protocol."""

import os
from types import FrameType
from typing import List, Optional, Tuple

STUDENT_FOLDER = os.path.abspath("src") + os.sep


def is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(STUDENT_FOLDER)


def students_frame(frame: Optional[FrameType]) -> Optional[FrameType]:
    """The innermost call of the student's own code, from this one outwards."""
    while frame and not is_students(frame):
        frame = frame.f_back
    return frame


def innermost(error: BaseException) -> Tuple[Optional[FrameType], int]:
    """The student's frame and line nearest to where an exception was raised."""
    found: Tuple[Optional[FrameType], int] = None, 0
    trace = error.__traceback__
    while trace:
        if is_students(trace.tb_frame):
            found = trace.tb_frame, trace.tb_lineno
        trace = trace.tb_next
    return found


def place(frame: Optional[FrameType], line: int) -> str:
    """A line as the protocol writes it."""
    return f"{os.path.basename(frame.f_code.co_filename)} {line}" if frame else "- 0"


def describe(error: BaseException) -> str:
    frame, line = innermost(error)
    if isinstance(error, SystemExit):
        return place(frame, line) + " It called exit() before the game was over."
    words = " ".join(str(error)[:400].split())
    return f"{place(frame, line)} {type(error).__name__}: {words}{_guess(error, words, frame)}"


def _guess(error: BaseException, words: str, frame: Optional[FrameType]) -> str:
    """Python's own "Did you mean" is no part of an exception, and older versions lack it."""
    if not frame or not isinstance(error, (AttributeError, NameError)) or words.count("'") < 2:
        return ""
    import difflib
    name = words.split("'")[-2]
    me = frame.f_locals.get("self")
    known: List[str]
    if isinstance(error, AttributeError):
        known = dir(getattr(error, "obj", me))
    elif me is not None and name in dir(me) and not isinstance(error, UnboundLocalError):
        return f". Did you mean: 'self.{name}'?"
    else:
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    by_letters = {word.lower(): word for word in known if word != name and word[:1] != "_"}
    close = difflib.get_close_matches(name.lower(), by_letters, 1, 0.75)
    return f". Did you mean: '{by_letters[close[0]]}'?" if close else ""
