public class Main {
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
        boolean found;
        do {
            found = player.choose();
            System.out.printf("Score so far: %d%n", player.getScore());
        } while (!found);
        System.exit(0);
    }
}
