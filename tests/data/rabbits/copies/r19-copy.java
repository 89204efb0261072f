// Part of it has moved into a helper class, and the search is shallower.
class Planner {
    Game board;

    int evaluate(int y, int x, int foxY, int foxX, int level) {
        if (y < 1 || x < 1 || y > board.getRowCount() - 2 || x > board.getColumnCount() - 2)
            return -999;
        foxY += Integer.compare(y, foxY);
        foxX += Integer.compare(x, foxX);
        int distance = Math.max(Math.abs(y - foxY), Math.abs(x - foxX));
        if (distance == 0 || level == 2)
            return distance == 0 ? level - 50 : distance;
        int result = -999;
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
                result = Math.max(result, evaluate(y + i, x + j, foxY, foxX, level + 1));
        return result;
    }
}

public class Rabbit extends Player {
    private Planner planner = new Planner();
    private Entity me;

    public Rabbit(Game game, Entity me) {
        planner.board = game;
        this.me = me;
    }

    public Direction decide() {
        for (int i = 0; i < 8; i++) {
            Direction way = Direction.NORTH.rotate(i);
            if (look(way).isFox())
                return respond(look(way), way);
        }
        return null;
    }

    private Direction respond(Entity enemy, Direction side) {
        int record = -5000;
        Direction pick = null;
        for (int i = 3; i < 11; i++) {
            Direction way = side.rotate(i);
            int worth = !canMove(way) ? -5000 : planner.evaluate(me.getRow() + way.getDeltaY(),
                    me.getColumn() + way.getDeltaX(), enemy.getRow(), enemy.getColumn(), 1);
            if (worth > record) {
                pick = way;
                record = worth;
            }
        }
        return pick;
    }
}
