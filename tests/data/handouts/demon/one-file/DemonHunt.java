import java.util.Scanner;

public class DemonHunt {
    public static void main(String[] args) {
        Room hall = new Room(false);
        Room kitchen = new Room(false);
        Room stairs = new Room(false);
        Room crypt = new Room(true);
        hall.setRooms(stairs, null, kitchen, null);
        kitchen.setRooms(null, null, null, hall);
        stairs.setRooms(null, hall, null, crypt);
        crypt.setRooms(null, null, stairs, null);
        Player player = new Player(hall);
        while (!player.choose()) {
            System.out.println("No demon here.");
        }
        System.out.println("Found it! Score: " + player.getScore());
    }
}

class Room {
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

class Player {
    private Room room;
    private int score;
    private static Scanner in = new Scanner(System.in);

    public Player(Room start) {
        room = start;
        score = 0;
    }

    public int getScore() {
        return score;
    }

    public boolean ask(String direction) {
        score += 1;
        return room.getDoor(direction) != null;
    }

    public boolean beam(String direction) {
        Room next = room.getDoor(direction);
        if (next == null) {
            score += 3;
            return false;
        }
        room = next;
        return true;
    }

    public boolean choose() {
        System.out.print("ask or beam? ");
        String action = in.next();
        System.out.print("Which way? ");
        String way = in.next();
        if (action.equals("ask")) {
            System.out.println(ask(way) ? "A door." : "A wall.");
        } else if (action.equals("beam")) {
            System.out.println(beam(way) ? "You go through." : "Ouch.");
        }
        return room.hasDemon();
    }
}
