import java.util.HashMap;
import java.util.Map;

public class Room {
    private Room north;
    private Room east;
    private Room south;
    private Room west;
    private final boolean haunted;

    public Room(boolean haunted) {
        this.haunted = haunted;
    }

    public void setRooms(Room west, Room north, Room east, Room south) {
        this.west = west;
        this.north = north;
        this.east = east;
        this.south = south;
    }

    public Room getDoor(String direction) {
        Map<String, Room> exits = new HashMap<>();
        exits.put("west", west);
        exits.put("north", north);
        exits.put("east", east);
        exits.put("south", south);
        return exits.get(direction);
    }

    public boolean hasDemon() {
        return haunted;
    }
}
