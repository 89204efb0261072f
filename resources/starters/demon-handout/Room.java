/** One room of the maze. It knows its four neighbours, and whether the demon is in it. */
public class Room {
    // Your fields go here: a Room for each of the four sides, and a boolean for the demon.

    public Room(boolean hasDemon) {
        // Remember whether the demon is here.
    }

    public void setRooms(Room north, Room south, Room east, Room west) {
        // Remember the room beyond each side. null means that the side is a wall.
    }

    public boolean hasDemon() {
        return false; // Replace this.
    }

    public Room getDoor(String direction) {
        // direction is "north", "south", "east" or "west". Compare text with equals, not ==.
        return null; // Replace this with the room on that side.
    }
}
