"""You are the rabbit: stay uncaught for 100 steps."""

from typing import Optional

from warren.rabbit import Direction, Entity, Game, Player


class Rabbit(Player):
    """Made anew for each hunt, so attributes are its memory."""

    def __init__(self, game: Game, me: Entity) -> None:
        self.game = game
        self.me = me

    def decide(self) -> Optional[Direction]:
        """Called each turn. Return None to stay."""
        for way in Direction.ALL:
            seen = self.look(way)
            if seen.is_fox():
                # What you print shows at this step.
                steps = self.me.distance_to(seen)
                print(f"Fox to the {way}, {steps} away")
                # Straight away from it. Can you do better?
                away = way.rotate(4)
                if self.can_move(away):
                    return away
                return self.game.random_direction()
        return None
