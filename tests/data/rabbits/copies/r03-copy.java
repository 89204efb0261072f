// Names and comments are changed.
public class Rabbit extends Player {
    private Game world; private Entity bunny;
    private Direction course = Direction.EAST;
    private int fear = 0;
    public Rabbit(Game w, Entity b) { world = w; bunny = b; }
    public Direction decide() {
        Direction eye = Direction.NORTH;
        do { // all the way round
            Entity thing = look(eye);
            if (thing.isFox()) { fear = 12 / (bunny.distanceTo(thing) + 1) + 1;
                course = eye.rotate(world.randomInt(3, 5)); }
            eye = eye.rotate(1);
        } while (eye != Direction.NORTH);
        if (fear == 0) return null; // calm
        fear--;
        int n = 0;
        while (!canMove(course) && n < 8) { course = course.rotate(n % 2 == 0 ? n + 1 : -n - 1); n++; }
        return course;
    }
}
