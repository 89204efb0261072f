import java.util.Scanner;

public class Player {
    private final Room home;
    private Room place;
    private int cost;

    public Player(Room start) {
        home = start;
        place = home;
    }

    public int getScore() {
        return cost;
    }

    public boolean ask(String direction) {
        cost++;
        boolean isDoor = here().getDoor(direction) != null;
        System.out.println(isDoor ? "There is a door." : "There is a wall.");
        return isDoor;
    }

    public boolean beam(String direction) {
        boolean isDoor = ask(direction);
        cost--;
        if (isDoor) {
            place = here().getDoor(direction);
        } else {
            cost += 3;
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
        return place;
    }
}
