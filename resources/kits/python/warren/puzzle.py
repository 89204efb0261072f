"""Force Field. Every method has the handout's name and a snake_case one."""

from typing import Callable

from .solo import Game, SoloPlayer, play_games
from .watcher import Watcher

__all__ = ["Puzzle"]


class Puzzle(SoloPlayer):
    """A player. Extend it, and write walkthrough(). A move is true if it was permitted."""

    def walkthrough(self) -> None:
        """Makes the moves that solve the room."""
        raise NotImplementedError("the player needs a walkthrough() method")

    def move_forward(self) -> bool:
        return Game.current.act("forward")

    def move_backward(self) -> bool:
        return Game.current.act("backward")

    def move_left(self) -> bool:
        return Game.current.act("left")

    def move_right(self) -> bool:
        return Game.current.act("right")

    def get_x(self) -> int:
        return Game.current.turn[2]

    def get_y(self) -> int:
        return Game.current.turn[3]

    def is_red_on(self) -> bool:
        return Game.current.turn[4] != 0

    def is_yellow_on(self) -> bool:
        return Game.current.turn[5] != 0

    def get_door_x(self) -> int:
        return Game.current.start[2]

    def get_door_y(self) -> int:
        return Game.current.start[3]

    moveForward = move_forward
    moveBackward = move_backward
    moveLeft = move_left
    moveRight = move_right
    getX = get_x
    getY = get_y
    isRedOn = is_red_on
    isYellowOn = is_yellow_on
    getDoorX = get_door_x
    getDoorY = get_door_y


def play(make_player: Callable[[], Puzzle], rows: int, columns: int) -> None:
    def play_one() -> None:
        player = Watcher.current.player = make_player()
        player.walkthrough()
        if Game.current.actions == 0:
            raise RuntimeError("walkthrough() returned without having moved")

    play_games(play_one, rows, columns)
