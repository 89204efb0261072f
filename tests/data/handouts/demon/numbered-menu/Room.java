public class Room {
    private static final String[] SIDES = {"north", "east", "south", "west"};
    private Room north;
    private Room east;
    private Room south;
    private Room west;
    private final boolean demon;

    public Room(boolean demon) {
        this.demon = demon;
    }

    public void setRooms(Room north, Room east, Room south, Room west) {
        this.north = north;
        this.east = east;
        this.south = south;
        this.west = west;
    }

    public boolean hasDemon() {
        return demon;
    }

    public Room getDoor(String direction) {
        Room[] doors = {north, east, south, west};
        return doors[java.util.Arrays.asList(SIDES).indexOf(direction)];
    }
}
