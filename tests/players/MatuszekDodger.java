public class MatuszekDodger extends Animal {
    public MatuszekDodger(Model model, int row, int column) {
        super(model, row, column);
    }

    int decideMove() {
        for (int way = Model.MIN_DIRECTION; way <= Model.MAX_DIRECTION; way++) {
            if (look(way) == Model.FOX) {
                for (int turn : new int[] {3, 5, 2, 6, 4, 1, 7}) {
                    if (canMove(Model.turn(way, turn))) {
                        return Model.turn(way, turn);
                    }
                }
            }
        }
        return Model.STAY;
    }
}
