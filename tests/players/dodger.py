from warren.rabbit import Direction, Player


class Dodger(Player):
    def decide(self):
        for i in range(Direction.NUM_DIRECTIONS):
            way = Direction.NORTH.rotate(i)
            if self.look(way).isFox():
                for turn in (3, 5, 2, 6, 4, 1, 7):
                    if self.can_move(way.rotate(turn)):
                        return way.rotate(turn)
        return None
