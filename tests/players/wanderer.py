from warren.rabbit import Player


class Wanderer(Player):
    def decide(self):
        return self.game.randomDirection()
