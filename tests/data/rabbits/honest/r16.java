public class Rabbit extends Player
{
    private Game myGame;
    private boolean zig;

    public Rabbit(Game aGame, Entity aRabbit)
    {
        myGame = aGame;
        zig = false;
    }

    public Direction decide()
    {
        boolean found = false;
        Direction foxDir = Direction.NORTHWEST;
        int x = 0;
        while (found == false && x != 8)
        {
            foxDir = foxDir.rotate(1);
            found = look(foxDir).isFox();
            x = x + 1;
        }
        Direction answer = null;
        if (found == true)
        {
            zig = !zig;
            if (zig)
                answer = foxDir.rotate(3);
            else
                answer = foxDir.rotate(-3);
            for (int y = 0; y < 20 && canMove(answer) == false; y++)
                answer = myGame.randomDirection();
        }
        return answer;
    }
}
