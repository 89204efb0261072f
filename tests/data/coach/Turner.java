// A rabbit for Matuszek's rules.
public class Turner extends Animal {
    public Turner(Model model, int row, int column) {
        super(model, row, column);
    }

    int decideMove() {
        int fox = -1;
        for (int way = Model.MIN_DIRECTION; way <= Model.MAX_DIRECTION; way++) {
            if (look(way) == Model.FOX) {
                fox = way;
            }
        }
        if (fox < 0) {
            return Model.STAY;
        }
        int[] turns = {5, 3, 2, 6, 4, 1, 7};
        for (int turn : turns) {
            if (canMove(Model.turn(fox, turn))) {
                return Model.turn(fox, turn);
            }
        }
        return Model.STAY;
    }
}
