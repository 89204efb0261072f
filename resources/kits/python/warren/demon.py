"""Demon Hunt. Every method has the handout's name and a snake_case one."""

from typing import Callable

from .solo import Game, SoloPlayer, play_games
from .watcher import Watcher

__all__ = ["Player"]


def _checked(direction: str) -> str:
    word = str(direction).lower()
    if word not in ("north", "south", "east", "west"):
        raise ValueError(f"{direction} is not north, south, east or west")
    return word


class Player(SoloPlayer):
    """A player. Extend it, and write choose()."""

    def choose(self) -> object:
        """Asks or beams at least once. It is called until the game ends, whatever it returns."""
        raise NotImplementedError("the player needs a choose() method")

    def ask(self, direction: str) -> bool:
        """Costs 1. True if there is a door to the "north", "south", "east" or "west"."""
        return Game.current.act("ask-" + _checked(direction))

    def beam(self, direction: str) -> bool:
        """Through a door, moves for free and is true. Into a wall, costs 3 and is false."""
        return Game.current.act("beam-" + _checked(direction))

    def get_score(self) -> int:
        return Game.current.turn[2]

    def get_room_number(self) -> int:
        """Rooms are numbered by first visit, from 1."""
        return Game.current.turn[3]

    getScore = get_score
    getRoomNumber = get_room_number


def play(make_player: Callable[[], Player], rows: int, columns: int) -> None:
    def play_one() -> None:
        player = Watcher.current.player = make_player()
        before = -1
        while Game.current.actions > before:
            before = Game.current.actions
            player.choose()
        raise RuntimeError("choose() returned without having asked or beamed")

    play_games(play_one, rows, columns)
