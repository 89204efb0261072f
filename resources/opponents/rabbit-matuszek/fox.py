"""The fox of Matuszek's rules. It runs to where it last saw the rabbit, and picks a heading
at random when it gets there or is blocked."""

from typing import Optional

from warren.rabbit import Direction, Entity, Game, Player


class Fox(Player):
    def __init__(self, game: Game, me: Entity) -> None:
        self.game = game
        self.me = me
        self.heading = game.random_direction()
        self.chasing = False
        self.chase = 0  # Steps left to where the rabbit was last seen.

    def decide(self) -> Optional[Direction]:
        for way in Direction.ALL:
            seen = self.look(way)
            if seen.is_rabbit():
                self.chasing = True
                self.heading = way
                self.chase = self.me.distance_to(seen)
        if self.chasing and self.chase > 0:
            self.chase -= 1
            return self.heading
        if self.chasing:
            self.chasing = False
            self.heading = self.game.random_direction()
        for turn in (0, 1, -1):
            if self.can_move(self.heading.rotate(turn)):
                return self.heading.rotate(turn)
        self.heading = self.game.random_direction()
        for _ in range(Direction.NUM_DIRECTIONS):
            if self.can_move(self.heading):
                return self.heading
            self.heading = self.heading.rotate(1)
        return None
