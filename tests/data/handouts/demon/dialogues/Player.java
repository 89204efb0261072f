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
        String action = JOptionPane.showInputDialog("Question or beam?");
        String way = JOptionPane.showInputDialog(null, "Direction?").toLowerCase();
        if (action.equalsIgnoreCase("question")) {
            JOptionPane.showMessageDialog(null, "Door: " + ask(way));
        } else {
            JOptionPane.showMessageDialog(null, "Moved: " + beam(way));
        }
        return room.hasDemon();
    }
}
