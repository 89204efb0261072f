import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Player {
    private final Room home;
    private final List<Room> trail = new ArrayList<>();
    private int questions;
    private int bumps;

    public Player(Room start) {
        home = start;
        trail.add(home);
    }

    public int getScore() {
        return questions + 3 * bumps;
    }

    public boolean ask(String direction) {
        questions++;
        boolean isDoor = here().getDoor(direction) != null;
        System.out.println(isDoor ? "There is a door." : "There is a wall.");
        return isDoor;
    }

    public boolean beam(String direction) {
        boolean isDoor = ask(direction);
        questions--;
        if (isDoor) {
            trail.add(here().getDoor(direction));
        } else {
            bumps++;
        }
        return isDoor;
    }

    public boolean choose() {
        System.out.println("Type an action and a direction, such as: ask north");
        String[] words = new Scanner(System.in).nextLine().split(" ");
        if (words[0].equals("ask")) {
            ask(words[1]);
        } else {
            beam(words[1]);
        }
        return here().hasDemon();
    }

    private Room here() {
        return trail.get(trail.size() - 1);
    }
}
