// The fox of Matuszek's rules. It runs to where it last saw the rabbit, and picks a heading
// at random when it gets there or is blocked.
public class Fox extends Animal {
    private static final int[] TURNS = {0, 1, -1};

    private int heading = random(Model.MIN_DIRECTION, Model.MAX_DIRECTION);
    private boolean chasing = false;
    private int chase = 0; // Steps left to where the rabbit was last seen.

    public Fox(Model model, int row, int column) {
        super(model, row, column);
    }

    int decideMove() {
        for (int way = Model.MIN_DIRECTION; way <= Model.MAX_DIRECTION; way++) {
            if (look(way) == Model.RABBIT) {
                chasing = true;
                heading = way;
                chase = distance(way);
            }
        }
        if (chasing && chase > 0) {
            chase--;
            return heading;
        }
        if (chasing) {
            chasing = false;
            heading = random(Model.MIN_DIRECTION, Model.MAX_DIRECTION);
        }
        for (int turn : TURNS) {
            if (canMove(Model.turn(heading, turn))) {
                return Model.turn(heading, turn);
            }
        }
        heading = random(Model.MIN_DIRECTION, Model.MAX_DIRECTION);
        for (int tries = 0; tries < 8; tries++) {
            if (canMove(heading)) {
                return heading;
            }
            heading = Model.turn(heading, 1);
        }
        return Model.STAY;
    }
}
