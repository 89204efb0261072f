"""The kit's end of the protocol: the environment names the files of its requests and replies."""

import os
import sys
from types import FrameType
from typing import List, NoReturn, Optional

from .failure import describe, innermost, students_frame
from .watcher import Watcher

# Lines added here are sent when the kit next waits for a request.
game = ""  # As the first request names it.
replies: List[str] = []

if "WARREN_REQUESTS" not in os.environ:
    sys.exit("Only Warren can play this program: open it there, and press F5.")

_request_file = os.open(os.environ["WARREN_REQUESTS"], os.O_RDONLY)
_reply_file = os.open(os.environ["WARREN_REPLIES"], os.O_WRONLY)
_flush_output = sys.stdout.flush
_unread: List[bytes] = []


def next_lines() -> List[bytes]:
    """Sends the replies, and waits for one request or more."""
    if _unread:
        lines = _unread[::-1]
        _unread.clear()
        return lines
    _send()
    text = b""
    while not text.endswith(b"\n"):
        more = os.read(_request_file, 65536)
        if not more:
            os._exit(0)
        text += more
    return text.splitlines()


def next_request() -> List[bytes]:
    if not _unread:
        _unread.extend(reversed(next_lines()))
    return _unread.pop().split()


def answer(line: str, frame: Optional[FrameType] = None) -> None:
    """Ends a decision. `frame` is that of the call that made it, if it is still in progress."""
    if Watcher.current.is_on:
        frame = students_frame(frame)
        line = Watcher.current.report(frame, frame.f_lineno if frame else 0) + line
    replies.append(line + "\n")


def fail(error: BaseException) -> None:
    """Loses the game with this error. After running out of memory, nothing can be trusted."""
    if isinstance(error, MemoryError):
        raise error
    replies.append(f"{Watcher.current.report(*innermost(error))}fail {describe(error)}\n")


def last_words(text: str, frame: Optional[FrameType], line: int) -> NoReturn:
    replies.append(f"{Watcher.current.report(frame, line)}last {text}\n")
    _send()
    os._exit(1)


def _send() -> None:
    """Sends the replies, after whatever has been printed."""
    try:
        _flush_output()
    except (ValueError, RuntimeError):  # It is closed, or the program was stopped inside print.
        pass
    text = "".join(replies).encode("utf-8", "replace")
    replies.clear()
    while text:
        text = text[os.write(_reply_file, text):]
