"""Plays games in which the student's code calls for each action and waits for its result."""

import os
import sys
from typing import Callable, List

from . import link
from .chance import Generator


class GameOver(BaseException):
    """Unwinds the student's code when the game has ended."""


class Game:
    """The game being played: the numbers of its start request, and of its latest turn."""

    current: "Game"

    def __init__(self, rows: int, columns: int, start: List[bytes]) -> None:
        self.rows = rows
        self.columns = columns
        self.start = [int(word) for word in start[1:]]
        self.generator = Generator(self.start[1])
        self.turn: List[int] = []
        self.actions = 0
        self.over = False
        self._calls_when_over = 0
        self._await_turn()

    def act(self, action: str) -> bool:
        if not self.over:
            self.actions += 1
            link.answer(action, sys._getframe())
            self._await_turn()
        if self.over:
            # Code that swallows GameOver would spin for ever; Warren starts it again instead.
            self._calls_when_over += 1
            if self._calls_when_over > 100:
                os._exit(0)
            raise GameOver()
        return self.turn[1] != 0

    def _await_turn(self) -> None:
        request = link.next_request()
        self.over = request[0] != b"turn"
        if not self.over:
            self.turn = [int(word) for word in request[1:]]


class SoloPlayer:
    """What the players of Force Field and Demon Hunt have in common."""

    def get_row_count(self) -> int:
        """The number of rows; 0 for a designed maze."""
        return Game.current.rows

    def get_column_count(self) -> int:
        """The number of columns; 0 for a designed maze."""
        return Game.current.columns

    def random_int(self, low: int, high: int) -> int:
        """A number from low to high, both included."""
        return Game.current.generator.random_int(low, high)

    getRowCount = get_row_count
    getColumnCount = get_column_count
    randomInt = random_int


def play_games(play_one: Callable[[], None], rows: int, columns: int) -> None:
    link.replies.append("ready 1\n")
    while True:
        request = link.next_request()
        if request[0] != b"start":
            continue
        game = Game.current = Game(rows, columns, request)
        try:
            play_one()
            if not game.over:
                link.answer("quit")
        except BaseException as error:
            if not game.over:
                link.fail(error)
