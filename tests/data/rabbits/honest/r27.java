public class Rabbit extends Player {
    public Rabbit(Game game, Entity self) {}

    public Direction decide() {
        int fox = 0, free = 0;
        for (int b = 0; b < 8; b++) {
            final Direction d = Direction.NORTH.rotate(b);
            fox |= (look(d).isFox() ? 1 : 0) << b;
            free |= (canMove(d) ? 1 : 0) << b;
        }
        if (fox == 0) return null;
        int good = (fox << 3 | fox << 5);
        good = (good | good >> 8) & free;
        int poor = (fox << 2 | fox << 4 | fox << 6);
        poor = (poor | poor >> 8) & free;
        return Direction.NORTH.rotate(Integer.numberOfTrailingZeros(good != 0 ? good : poor));
    }
}
