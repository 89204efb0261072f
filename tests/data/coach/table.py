"""A table of turns, tried in order."""

from warren.rabbit import Direction, Player

TURNS = [3, 5, 2, 6, 4]


class Rabbit(Player):
    def decide(self):
        for index in range(8):
            way = Direction.NORTH.rotate(index)
            if self.look(way).is_fox():
                for turn in TURNS:
                    if self.can_move(way.rotate(turn)):
                        return way.rotate(turn)
        return None
