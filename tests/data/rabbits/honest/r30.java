// Keeps a fading map of where the fox has been.
public class Rabbit extends Player {
    private float[] scent;
    private int width;
    private Entity self;

    public Rabbit(Game game, Entity self) {
        this.self = self;
        width = game.getColumnCount();
        scent = new float[width * game.getRowCount()];
    }

    private void spread(Entity fox) {
        for (int cell = 0; cell < scent.length; cell++) {
            int across = cell % width - fox.getColumn();
            int along = cell / width - fox.getRow();
            boolean seen = across * along * (across * across - along * along) == 0;
            scent[cell] += (seen ? 30f : 10f) / (1 + across * across + along * along);
        }
    }

    public Direction decide() {
        for (int cell = 0; cell < scent.length; cell++) {
            scent[cell] *= 0.25f;
        }
        for (int compass = 0; compass != 8; compass++) {
            Entity sighted = look(Direction.WEST.rotate(compass));
            if (!sighted.isBush()) {
                spread(sighted);
            }
        }
        int here = self.getRow() * width + self.getColumn();
        float faintest = scent[here] - 0.05f;
        Direction exit = null;
        for (int compass = 0; compass != 8; compass++) {
            Direction hop = Direction.WEST.rotate(compass);
            float smell = scent[here + hop.getDeltaY() * width + hop.getDeltaX()];
            if (smell < faintest && canMove(hop)) {
                exit = hop;
                faintest = smell;
            }
        }
        return exit;
    }
}
