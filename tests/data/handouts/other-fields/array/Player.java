import java.util.Scanner;

public class Player {
    private Room room;
    private int score;
    private final Scanner keyboard = new Scanner(System.in);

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
        System.out.println("1) Question  2) Beam");
        int action = keyboard.nextInt();
        System.out.println("1) North  2) East  3) South  4) West");
        String way = new String[] {"north", "east", "south", "west"}[keyboard.nextInt() - 1];
        System.out.println(action == 1 ? ask(way) : beam(way));
        return room.hasDemon();
    }
}
