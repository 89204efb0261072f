import java.util.stream.IntStream;

public class Rabbit extends Player {
    public Rabbit(Game game, Entity self) {}

    @Override
    public Direction decide() {
        return IntStream.range(0, 8)
            .mapToObj(Direction.NORTH::rotate)
            .filter(d -> look(d).isFox())
            .findFirst()
            .flatMap(fox -> IntStream.of(3, 5, 2, 6, 4)
                .mapToObj(fox::rotate)
                .filter(this::canMove)
                .findFirst())
            .orElse(null);
    }
}
