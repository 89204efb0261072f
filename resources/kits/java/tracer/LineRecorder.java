package warren.kit;

/** Writes the protocol's notes on each line that runs, so that the debugger can step through. */
final class LineRecorder {
    /** The limits for one decision. They bound the time and the memory that recording takes. */
    private static final int MOST_LINES = 20000;
    private static final int MOST_CHARACTERS = 1 << 20;
    private static final int MOST_WORK = 4000000;
    /** No further decision is recorded once a game has used this many decisions' limits. */
    private static final int DECISIONS_IN_A_GAME = 2;

    private final Heap heap;
    private final StringBuffer notes = new StringBuffer();
    private final StringBuilder next = new StringBuilder();
    private int decision;
    private int lines;
    private int characters;
    private int work;
    private double earlierShares;
    private boolean isCut;
    private boolean skipsLine;

    LineRecorder(Heap heap) {
        this.heap = heap;
    }

    boolean isGameFull() {
        return earlierShares + share() >= DECISIONS_IN_A_GAME;
    }

    void startDecision() {
        earlierShares += share();
        decision++;
        lines = 0;
        characters = 0;
        work = 0;
        isCut = false;
        heap.startDecision();
        notes.append("steps\n");
    }

    /** Records that the frame's line is about to run. */
    void record(Frame frame) {
        if (isCut || skipsLine) {
            skipsLine = false;
            return;
        }
        if (share() >= 1) {
            isCut = true;
            notes.append("steps cut\n");
            return;
        }
        next.setLength(0);
        Frame outermost = frame;
        while (outermost.depth > 1 && outermost.caller.announcedIn != decision) {
            outermost = outermost.caller;
        }
        for (Frame call = outermost; call != frame.callee && next.length() < MOST_CHARACTERS;
                call = call.callee) {
            announce(call);
        }
        work += heap.noteChanges(frame, next);
        next.append("line ").append(frame.depth).append(' ').append(frame.line).append('\n');
        notes.append(next);
        characters += next.length();
        lines++;
    }

    /** Leaves out the next line that record() is given. */
    void skipLine() {
        skipsLine = true;
    }

    void look(int direction) {
        if (!isCut && characters < MOST_CHARACTERS) {
            notes.append("sight ").append(direction).append('\n');
            characters += "sight 0\n".length();
        }
    }

    /** Another thread may call this while the program is being stopped. */
    String takeNotes() {
        synchronized (notes) {
            String taken = notes.toString();
            notes.setLength(0);
            return taken;
        }
    }

    private void announce(Frame call) {
        if (call.announcedIn == decision) {
            return;
        }
        call.announcedIn = decision;
        String type = call.site.method.className;
        next.append("call ").append(call.depth).append(' ').append(call.caller.line).append(' ')
                .append(call.site.method.file).append(' ')
                .append(type.substring(Math.max(type.lastIndexOf('.'), type.lastIndexOf('$')) + 1))
                .append('.').append(call.methodName()).append('\n');
    }

    /** Returns how much of its nearest limit the current decision has used, where 1 is all. */
    private double share() {
        return Math.max((double) lines / MOST_LINES,
                Math.max((double) characters / MOST_CHARACTERS, (double) work / MOST_WORK));
    }
}
