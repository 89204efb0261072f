public class Room {
    private static final String[] SIDES = {"north", "east", "south", "west"};
    private final Room[] doors = new Room[4];
    private final boolean demon;

    public Room(boolean demon) {
        this.demon = demon;
    }

    public void setRooms(Room north, Room east, Room south, Room west) {
        doors[0] = north;
        doors[1] = east;
        doors[2] = south;
        doors[3] = west;
    }

    public boolean hasDemon() {
        return demon;
    }

    public Room getDoor(String direction) {
        return doors[java.util.Arrays.asList(SIDES).indexOf(direction)];
    }
}
