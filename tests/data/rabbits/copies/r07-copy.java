import java.util.*;

// It is padded with code that is never called.
public class Rabbit extends Player {
    private Game g;
    private int moves;
    private String name = "Thumper";

    public Rabbit(Game g, Entity e) {
        this.g = g;
    }

    public String describe() {
        StringBuilder words = new StringBuilder(name);
        for (int i = 0; i < moves; i++) {
            words.append(i % 10 == 0 ? '|' : '.');
        }
        return words.toString();
    }

    public Direction decide() {
        List<Direction> choices = new ArrayList<>();
        Direction foxSide = null;
        Direction d = Direction.NORTH;
        for (int i = 1; i <= 8; i++) {
            if (look(d).isFox()) foxSide = d;
            if (canMove(d)) choices.add(d);
            d = d.rotate(1);
        }
        if (foxSide == null) return null;
        moves++;
        choices.remove(foxSide);
        choices.remove(foxSide.rotate(1));
        choices.remove(foxSide.rotate(-1));
        if (choices.size() > 1) choices.remove(foxSide.rotate(4));
        if (choices.isEmpty()) return foxSide.rotate(1);
        return choices.get(g.randomInt(0, choices.size() - 1));
    }

    private double average(int[] numbers) {
        double sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return numbers.length == 0 ? 0 : sum / numbers.length;
    }
}
