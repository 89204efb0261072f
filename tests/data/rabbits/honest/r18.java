public class Rabbit extends Player {
    Entity self;

    public Rabbit(Game game, Entity self) {
        this.self = self;
    }

    // Whichever way has the longest run, if it is not towards the fox.
    public Direction decide() {
        int[] lengths = new int[8];
        int foxAt = -1;
        for (int i = 0; i < 8; i++) {
            Entity e = look(Direction.NORTH.rotate(i));
            lengths[i] = self.distanceTo(e);
            if (e.isFox()) foxAt = i;
        }
        if (foxAt < 0) return null;
        lengths[foxAt] = 0;
        lengths[(foxAt + 1) % 8] = 0;
        lengths[(foxAt + 7) % 8] = 0;
        lengths[(foxAt + 4) % 8] /= 3;
        int longest = 0;
        for (int i = 1; i < 8; i++) {
            if (lengths[i] > lengths[longest]) longest = i;
        }
        return Direction.NORTH.rotate(longest);
    }
}
