package warren.kit;

/** The contents of an array, a collection, an object or a call, and the way to write them. */
final class Parts {
    final String open;
    /** The text between a name and its value; empty if the parts have no names. */
    final String join;
    final String close;
    /** Null if the parts have no names. */
    final String[] names;
    final Object[] values;

    Parts(String open, String join, String close, String[] names, Object[] values) {
        this.open = open;
        this.join = join;
        this.close = close;
        this.names = names;
        this.values = values;
    }
}
