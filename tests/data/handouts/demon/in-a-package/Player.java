package hunt;

import java.util.Scanner;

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

    public boolean choose() {
        Scanner in = Game.input;
        System.out.print("ask or beam? ");
        String action = in.nextLine();
        System.out.print("Which way? ");
        String way = in.nextLine();
        if (action.equals("ask")) {
            System.out.println(ask(way) ? "A door." : "A wall.");
        } else if (action.equals("beam")) {
            System.out.println(beam(way) ? "You go through." : "Ouch.");
        }
        if (room.hasDemon()) {
            System.out.println("The demon! You scored " + score + ".");
        }
        return room.hasDemon();
    }
}
