public class Tester {
    public static void main(String[] args) throws Exception {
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
