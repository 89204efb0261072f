import javax.swing.JOptionPane;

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
        String[] ways = {"north", "south", "east", "west"};
        int action = JOptionPane.showOptionDialog(null, "What now?", "Hunt", 0, 0, null,
                new String[] {"Ask", "Beam"}, null);
        String way = ways[JOptionPane.showOptionDialog(null, "Where?", "Hunt", 0, 0, null, ways,
                null)];
        Room next = room.getDoor(way);
        score += action == 0 ? 1 : next == null ? 3 : 0;
        room = action == 1 && next != null ? next : room;
        JOptionPane.showMessageDialog(null, next == null ? "Wall" : "Door");
        return room.hasDemon();
    }
}
