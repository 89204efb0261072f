package warren.kit;

import java.io.ByteArrayOutputStream;

/** Writes numbers as a class file holds them. */
final class Bytes extends ByteArrayOutputStream {
    Bytes u1(int value) {
        write(value);
        return this;
    }

    Bytes u2(int value) {
        return u1(value >> 8).u1(value);
    }

    Bytes u4(int value) {
        return u2(value >> 16).u2(value);
    }

    /** A constant for this text, which must be ASCII. */
    Bytes text(String text) {
        u1(1).u2(text.length());
        for (char letter : text.toCharArray()) {
            u1(letter);
        }
        return this;
    }

    /** The other's length, and then its bytes. */
    Bytes sized(Bytes other) {
        u4(other.count).write(other.buf, 0, other.count);
        return this;
    }
}
