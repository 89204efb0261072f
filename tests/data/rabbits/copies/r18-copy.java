// One method is split into three.
public class Rabbit extends Player {
    private Entity hare;
    private int[] space = new int[8];

    public Rabbit(Game game, Entity hare) {
        this.hare = hare;
    }

    private int biggest() {
        int best = 0;
        for (int k = 1; k < 8; k++) {
            if (space[k] > space[best]) {
                best = k;
            }
        }
        return best;
    }

    private void avoid(int fox) {
        space[fox] = 0;
        space[(fox + 1) % 8] = 0;
        space[(fox + 7) % 8] = 0;
        space[(fox + 4) % 8] /= 3;
    }

    public Direction decide() {
        int fox = -1;
        for (int k = 0; k < 8; k++) {
            Entity object = look(Direction.NORTH.rotate(k));
            space[k] = hare.distanceTo(object);
            if (object.isFox()) {
                fox = k;
            }
        }
        if (fox < 0) {
            return null;
        }
        avoid(fox);
        return Direction.NORTH.rotate(biggest());
    }
}
