"""Draws what a player thinks. None of it changes a game, or runs in a grade."""

import sys
from typing import overload

from .watcher import Watcher


def label(text: str) -> None:
    """Names this step, on the board and the timeline."""
    Watcher.current.label(text)


def show(name: str, value: object) -> None:
    """Lists a value at this step."""
    Watcher.current.show(name, value)


@overload
def colour(row_or_x: int, column_or_y: int, name: str, /) -> None: ...


@overload
def colour(room: int, name: str, /) -> None: ...


def colour(*place_and_name: object) -> None:
    """Tints a cell or a room at this step. Give a name such as "red", or "#rrggbb"."""
    game = sys.argv[1]
    wanted = {"puzzle": ("x", "y"), "demon": ("room",)}.get(game, ("row", "column"))
    place = place_and_name[:-1]
    if len(place) != len(wanted) or not all(isinstance(number, int) for number in place):
        raise TypeError(f"colour() needs whole numbers for {' and '.join(wanted)}, then a colour")
    row, column = place[::-1] if game == "puzzle" else (0, *place)[-2:]
    Watcher.current.colour(row, column, place_and_name[-1])


color = colour
