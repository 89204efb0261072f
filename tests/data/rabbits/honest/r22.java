public class Rabbit extends Player {
    public Rabbit(Game game, Entity self) {
    }

    public Direction decide() {
        return scan(Direction.NORTH, 8);
    }

    private Direction scan(Direction way, int left) {
        if (left == 0) {
            return null;
        }
        return look(way).isFox() ? dodge(way, 3) : scan(way.rotate(1), left - 1);
    }

    private Direction dodge(Direction fox, int angle) {
        if (angle == 0) {
            return fox.rotate(4);
        }
        if (canMove(fox.rotate(angle))) {
            return fox.rotate(angle);
        }
        return dodge(fox, angle > 0 ? -angle : -angle - 1);
    }
}
