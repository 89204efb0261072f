"""Starts a student's player. The arguments are the game and the player's class."""

import importlib
import os
import signal
import sys
from types import FrameType, ModuleType
from typing import Optional

from . import link


def stopped(_signal: int, frame: Optional[FrameType]) -> None:
    link.last_words(link.place_of(frame) + " It was stopped.")


def main() -> None:
    game, class_name = sys.argv[1:3]
    signal.signal(signal.SIGTERM, stopped)
    hello = link.next_request()
    kit = importlib.import_module("warren." + game)
    sys.path.append(link.STUDENT_FOLDER)
    # As in the handout, the classes are there without an import.
    module = sys.modules["warren_player"] = ModuleType("warren_player")
    module.__dict__.update({name: getattr(kit, name) for name in kit.__all__})
    path = module.__file__ = os.path.join(link.STUDENT_FOLDER, "warren_player.py")
    try:
        with open(path, encoding="utf-8") as source:
            code = compile(source.read(), path, "exec")
        exec(code, module.__dict__)
        player = getattr(module, class_name)
        link.reply("ready 1")
        kit.play(player, int(hello[3]), int(hello[4]))
    except BaseException as error:
        link.last_words(link.describe(error))


main()
