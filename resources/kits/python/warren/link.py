"""The kit's end of the protocol: the environment names the files of its requests and replies."""

import os
import sys
from types import FrameType
from typing import List, NoReturn, Optional

STUDENT_FOLDER = os.path.abspath("src")

_next_line = open(os.environ["WARREN_REQUESTS"], "rb").readline
_replies = os.open(os.environ["WARREN_REPLIES"], os.O_WRONLY)
_flush_output = sys.stdout.flush


def next_request() -> List[bytes]:
    words = _next_line().split()
    if not words:
        os._exit(0)
    return words


def reply(line: str) -> None:
    """Sends a reply, after whatever has been printed."""
    try:
        _flush_output()
    except (ValueError, RuntimeError):  # It is closed, or the program was stopped inside print.
        pass
    os.write(_replies, (line + "\n").encode("utf-8", "replace"))


def fail(error: BaseException) -> None:
    """Loses the game with this error. After running out of memory, nothing can be trusted."""
    if isinstance(error, MemoryError):
        raise error
    reply("fail " + describe(error))


def last_words(text: str) -> NoReturn:
    reply("last " + text)
    os._exit(1)


def place_of(frame: Optional[FrameType]) -> str:
    """The innermost line of the student's own code, as the protocol writes it."""
    while frame and not _is_students(frame):
        frame = frame.f_back
    return _place(frame, frame.f_lineno) if frame else "- 0"


def describe(error: BaseException) -> str:
    place = "- 0"
    trace = error.__traceback__
    while trace:
        if _is_students(trace.tb_frame):
            place = _place(trace.tb_frame, trace.tb_lineno)
        trace = trace.tb_next
    if isinstance(error, SystemExit):
        return place + " It called exit() before the game was over."
    return f"{place} {type(error).__name__}: " + " ".join(str(error)[:400].split())


def _is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(STUDENT_FOLDER + os.sep)


def _place(frame: FrameType, line: int) -> str:
    return f"{os.path.basename(frame.f_code.co_filename)} {line}"
