public class Wanderer extends Player {
    private final Game game;

    public Wanderer(Game game, Entity self) {
        this.game = game;
    }

    public Direction decide() {
        return game.randomDirection();
    }
}
