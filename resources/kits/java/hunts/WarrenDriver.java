import java.lang.reflect.Constructor;

/** Plays hunts: many at once if the player's classes share nothing, or else one at a time. */
final class WarrenDriver {
    private static final int CAPACITY = 256;

    private WarrenDriver() { }

    static void play(String className) throws Exception {
        Constructor<?> constructor = WarrenMind.prepare(className);
        WarrenStatics statics = new WarrenStatics();
        WarrenLink.replies().append("ready ").append(statics.areConstant() ? CAPACITY : 1)
                .append('\n');
        WarrenMind[] hunts = new WarrenMind[CAPACITY];
        int live = 0;
        while (true) {
            int kind = WarrenLink.next();
            int slot = (int) WarrenLink.NUMBERS[0];
            if (kind == WarrenLink.START) {
                hunts[slot] = new WarrenMind(WarrenLink.NUMBERS[1]);
                live++;
            } else if (kind == WarrenLink.END) {
                hunts[slot] = null;
                live--;
            } else if (kind == WarrenLink.TURN) {
                hunts[slot].takeTurn(constructor);
                if (live > 1 && statics.haveChanged()) {
                    // Warren then plays these hunts again, one at a time.
                    throw new IllegalStateException("A static array has changed");
                }
            }
        }
    }
}
