package warren.kit;

import java.util.ArrayList;
import java.util.List;

/** What the numbers that woven code passes to the CallStack stand for. */
final class CodeMap {
    final List<Site> sites = new ArrayList<>();
    /** The methods that were too long to weave. */
    final List<String> leftOut = new ArrayList<>();

    static final class Method {
        String name;
        String file;
        String className;
        int slots;
        final List<Variable> variables = new ArrayList<>();
    }

    /** A local, and the stretch of the original code in which it has a value. */
    static final class Variable {
        String name;
        char type;
        int slot;
        int start;
        int end;
    }

    /** A place in a method's original code. */
    static final class Site {
        Method method;
        int offset;
        int line;
        /** Whether a loop jumps back to this site. */
        boolean startsLoop;
        /** The locals that have a value here; null until Frame.variables() has listed them. */
        Variable[] variables;
        /** The last decision in which it was reached. */
        int reachedIn;
    }

    int add(Method method, int offset, int line) {
        Site site = new Site();
        site.method = method;
        site.offset = offset;
        site.line = line;
        sites.add(site);
        return sites.size() - 1;
    }

    /** Returns the protocol's notes on which lines can run and which methods are not traced. */
    String describe() {
        StringBuilder notes = notesOn("runnable", sites);
        for (String name : leftOut) {
            notes.append("cut ").append(name).append(" is too long to trace.\n");
        }
        return notes.toString();
    }

    /** Returns notes that start with the word, and list the lines of the sites. */
    static StringBuilder notesOn(String word, List<Site> list) {
        StringBuilder notes = new StringBuilder();
        String file = null;
        int count = 0;
        for (Site site : list) {
            if (site == null) {
                break;
            }
            if (++count % 1000 == 0 || !site.method.file.equals(file)) {
                notes.append(file == null ? "" : "\n").append(word).append(' ');
                file = site.method.file;
                notes.append(file);
            }
            notes.append(' ').append(site.line);
        }
        return notes.append(file == null ? "" : "\n");
    }
}
