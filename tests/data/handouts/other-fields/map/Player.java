import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Player {
    private Room room;
    private int score;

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

    public boolean choose() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String action = "";
        while (!action.equals("a") && !action.equals("b")) {
            System.out.println("(a)sk or (b)eam?");
            action = reader.readLine();
        }
        System.out.println("n, s, e or w?");
        String way = new String[] {"north", "south", "east", "west"}["nsew".indexOf(
                reader.readLine())];
        System.out.println((action.equals("a") ? ask(way) : beam(way)) ? "yes" : "no");
        return room.hasDemon();
    }
}
