"""Has values that would change the game if showing them ran their code or used them up."""

import itertools

from warren.rabbit import Direction, Player

calls = 0


class Touchy(list):
    def __repr__(self):
        global calls
        calls += 1
        return "touched"

    def __iter__(self):
        return iter(repr(self))

    def __len__(self):
        return len(repr(self))

    def __getattr__(self, name):
        return repr(self)


class Tangle(Player):
    def __init__(self, game, me):
        self.game = game
        self.touchy = Touchy([1, 2])
        self.numbers = (number * number for number in itertools.count())
        self.ring = []
        self.ring.append(self.ring)

    @property
    def costly(self):
        return self.game.random_int(0, 7)

    def decide(self):
        try:
            total = sum(n for n in range(4)) // (self.get_step_count() % 2)
        except ZeroDivisionError:
            total = self.costly
        return Direction.NORTH.rotate(total + calls + next(self.numbers))
