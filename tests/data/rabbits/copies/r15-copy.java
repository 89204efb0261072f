// The numbers have become named constants.
public class Rabbit extends Player {
    private static final double PULL = 0.02;
    private static final double FOX_FORCE = 9.0;
    private static final double BUSH_FORCE = 0.6;
    private Entity rabbit;
    private double centreColumn, centreRow;

    public Rabbit(Game field, Entity rabbit) {
        this.rabbit = rabbit;
        centreColumn = field.getColumnCount() / 2.0;
        centreRow = field.getRowCount() / 2.0;
    }

    public Direction decide() {
        boolean scared = false;
        double forceX = (centreColumn - rabbit.getColumn()) * PULL;
        double forceY = (centreRow - rabbit.getRow()) * PULL;
        for (int index = 0; index < Direction.NUM_DIRECTIONS; index++) {
            Direction direction = Direction.EAST.rotate(-index);
            Entity object = look(direction);
            double strength = (object.isFox() ? FOX_FORCE : BUSH_FORCE) / rabbit.distanceTo(object);
            scared |= object.isFox();
            forceX -= strength * direction.getDeltaX();
            forceY -= strength * direction.getDeltaY();
        }
        if (!scared) {
            return null;
        }
        long angle = Math.round(Math.atan2(forceY, forceX) / (Math.PI / 4));
        Direction result = Direction.EAST.rotate((int) -angle + 1);
        return canMove(result) ? result : result.rotate(-2);
    }
}
