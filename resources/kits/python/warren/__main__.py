"""Starts a student's player. The arguments are the game and the player's class."""

import _thread
import importlib
import io
import os
import signal
import sys
from types import FrameType, ModuleType
from typing import Optional

from . import failure, link


def stopped(_signal: int, frame: Optional[FrameType]) -> None:
    frame = failure.students_frame(frame)
    line = frame.f_lineno if frame else 0
    link.last_words(failure.place(frame, line) + " It was stopped.", frame, line)


def await_stop(player: int) -> None:
    """Windows has no signals, so there a thread waits for Warren's word."""
    os.read(os.open(os.environ["WARREN_STOP"], os.O_RDONLY), 1)
    stopped(signal.SIGTERM, sys._current_frames()[player])


def main() -> None:
    game, class_name = sys.argv[1:3]
    signal.signal(signal.SIGTERM, stopped)
    if "WARREN_STOP" in os.environ:
        _thread.start_new_thread(await_stop, (_thread.get_ident(),))
    # One long operation, such as a huge power, cannot be interrupted to send what was printed.
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(line_buffering=True)
    hello = link.next_request()
    link.game = hello[2].decode()
    kit = importlib.import_module("warren." + game)
    if "WARREN_TRACE" in os.environ:
        from . import tracer
        tracer.start()
    sys.path.append(failure.STUDENT_FOLDER)
    # As in the handout, the classes are there without an import.
    module = sys.modules["warren_player"] = ModuleType("warren_player")
    module.__dict__.update({name: getattr(kit, name) for name in kit.__all__})
    path = module.__file__ = failure.STUDENT_FOLDER + "warren_player.py"
    try:
        with open(path, encoding="utf-8") as source:
            code = compile(source.read(), path, "exec")
        exec(code, module.__dict__)
        kit.play(getattr(module, class_name), int(hello[3]), int(hello[4]))
    except BaseException as error:
        link.last_words(failure.describe(error), *failure.innermost(error))


main()
