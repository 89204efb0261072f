package hunt;

public class Room {
    private boolean demon;
    private Room north;
    private Room south;
    private Room east;
    private Room west;

    public Room(boolean hasDemon) {
        demon = hasDemon;
    }

    public void setRooms(Room n, Room s, Room e, Room w) {
        north = n;
        south = s;
        east = e;
        west = w;
    }

    public boolean hasDemon() {
        return demon;
    }

    public Room getDoor(String direction) {
        if (direction.equals("north")) {
            return north;
        } else if (direction.equals("south")) {
            return south;
        } else if (direction.equals("east")) {
            return east;
        } else if (direction.equals("west")) {
            return west;
        }
        return null;
    }
}
