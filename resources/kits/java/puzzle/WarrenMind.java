/** Runs a Force Field player through one game. */
final class WarrenMind {
    private WarrenMind() { }

    static void play(Object player) {
        ((Puzzle) player).walkthrough();
        if (WarrenDriver.actions == 0) {
            throw new IllegalStateException("walkthrough() returned without having moved");
        }
    }
}
