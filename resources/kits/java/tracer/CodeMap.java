package warren.kit;

import java.util.ArrayList;
import java.util.List;

/** What the numbers that woven code passes to the Tracer stand for. */
final class CodeMap {
    final List<Site> sites = new ArrayList<>();
    /** The methods that were too long to weave. */
    final List<String> leftOut = new ArrayList<>();

    static final class Method {
        String name;
        String file;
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
}
