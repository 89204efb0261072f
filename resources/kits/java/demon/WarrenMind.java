/** Runs a Demon Hunt player through one game. */
final class WarrenMind {
    private WarrenMind() { }

    static void play(Object player) {
        int before;
        do {
            before = WarrenDriver.actions;
            ((Player) player).choose();
        } while (WarrenDriver.actions > before);
        throw new IllegalStateException("choose() returned without having asked or beamed");
    }
}
