"""Gives each move a score, and takes the best."""

from warren.rabbit import Direction, Player


class Rabbit(Player):
    def score(self, fox, turn):
        if not self.can_move(fox.rotate(turn)):
            return -100
        if turn in (3, 5):
            return 10 + turn
        if turn == 2 or turn == 6:
            return 5
        return 0

    def decide(self):
        foxes = [way for way in Direction.ALL if self.look(way).is_fox()]
        if len(foxes) == 0:
            return None
        best = max(range(1, 8), key=lambda turn: self.score(foxes[0], turn))
        return foxes[0].rotate(best)
