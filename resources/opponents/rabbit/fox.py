"""The fox of Burch's rules. It runs to where it last saw the rabbit, and otherwise trots
straight on until a bush turns it. It never uses chance."""

from typing import Optional

from warren.rabbit import Direction, Entity, Game, Player

# The turns that it tries when it has no rabbit to chase, in this order.
TURNS = (0, 1, -1, 2, 3, 4, 5, 6)


class Fox(Player):
    def __init__(self, game: Game, me: Entity) -> None:
        self.me = me
        self.facing = Direction.NORTH
        self.chase = 0  # Steps left to where the rabbit was last seen.

    def decide(self) -> Optional[Direction]:
        for turn in range(Direction.NUM_DIRECTIONS):
            way = self.facing.rotate(turn)
            seen = self.look(way)
            if seen.is_rabbit():
                self.facing = way
                self.chase = self.me.distance_to(seen)
                break
        if self.chase > 0:
            self.chase -= 1
            return self.facing
        for turn in TURNS:
            if self.can_move(self.facing.rotate(turn)):
                self.facing = self.facing.rotate(turn)
                return self.facing
        return None
