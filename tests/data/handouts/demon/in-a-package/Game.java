package hunt;

import java.util.Scanner;

public class Game {
    static Scanner input;

    public static void main(String[] args) {
        input = new Scanner(System.in);
        System.out.println("What is your name?");
        String name = input.nextLine();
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
            System.out.println("Keep looking, " + name);
        }
        System.out.println("Again?");
        input.nextLine();
    }
}
