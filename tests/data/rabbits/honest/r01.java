public class Rabbit extends Player {
    private Game game;
    private Entity me;

    public Rabbit(Game g, Entity e) {
        game = g;
        me = e;
    }

    public Direction decide() {
        Direction d = Direction.NORTH;
        int looks = 0;
        while (looks < 8) {
            if (look(d).isFox()) {
                if (canMove(d.rotate(3))) return d.rotate(3);
                if (canMove(d.rotate(5))) return d.rotate(5);
                if (canMove(d.rotate(2))) return d.rotate(2);
                if (canMove(d.rotate(6))) return d.rotate(6);
                return d.rotate(4);
            }
            d = d.rotate(1);
            looks++;
        }
        return null;
    }
}
