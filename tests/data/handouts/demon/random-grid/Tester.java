public class Tester {
    public static void main(String[] args) {
        int demon = 1 + (int) (Math.random() * 24);
        Room[] rooms = new Room[25];
        for (int i = 0; i < 25; i++) {
            rooms[i] = new Room(i == demon);
        }
        for (int i = 0; i < 25; i++) {
            rooms[i].setRooms(i < 5 ? null : rooms[i - 5], i >= 20 ? null : rooms[i + 5],
                    i % 5 == 4 ? null : rooms[i + 1], i % 5 == 0 ? null : rooms[i - 1]);
        }
        Player player = new Player(rooms[0]);
        while (!player.choose()) {
            System.out.println("No demon here.");
        }
        System.out.println("Found it! Score: " + player.getScore());
    }
}
