public class Rabbit extends Player {
    private Game theGame;
    public Rabbit(Game theGame, Entity unused) { this.theGame = theGame; }
    // i could not get the looking to work so it keeps still at first
    public Direction decide() {
        if (getStepCount() < 15) return null;
        Direction guess = theGame.randomDirection();
        if (look(guess).isFox()) guess = guess.rotate(4);
        if (getStepCount() % 3 == 0) return null;
        return guess;
    }
}
