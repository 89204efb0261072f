import java.util.HashMap;
import java.util.Map;

public class Room {
    private final Map<String, Room> exits = new HashMap<>();
    private final boolean haunted;

    public Room(boolean haunted) {
        this.haunted = haunted;
    }

    public void setRooms(Room west, Room north, Room east, Room south) {
        exits.put("west", west);
        exits.put("north", north);
        exits.put("east", east);
        exits.put("south", south);
    }

    public boolean hasDemon() {
        return haunted;
    }

    public Room getDoor(String direction) {
        return exits.get(direction);
    }
}
