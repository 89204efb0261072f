"""Hears what a player draws."""

from types import FrameType
from typing import Optional


class Watcher:
    """This one is deaf: a Tracer takes its place."""

    current: "Watcher"
    is_on = False
    player: object = None

    def label(self, text: object) -> None:
        pass

    def show(self, name: object, value: object) -> None:
        pass

    def colour(self, row: object, column: object, colour: object) -> None:
        pass

    def report(self, frame: Optional[FrameType] = None, line: int = 0) -> str:
        """Ends a decision, and gives the protocol's notes on it.

        `frame` and `line` are where the student's code is, unless it has returned.
        """
        return ""


Watcher.current = Watcher()
