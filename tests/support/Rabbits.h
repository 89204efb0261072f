#pragma once

#include "support/Suite.h"

/// The source of rabbits that run `code`, on line 3, each turn and then stay. `members` go in
/// the class, or for Python at the top of the file.
namespace warren::test {

inline QByteArray javaRabbit(const QByteArray& code, const QByteArray& members = {}) {
    return "public class Rabbit extends Player { Game game; Entity self; " + members +
           "\npublic Rabbit(Game g, Entity s) { game = g; self = s; } public Direction decide() { "
           "try {\n" +
           code +
           "\n} catch (java.lang.RuntimeException e) { throw e; } catch (Exception e) { throw new "
           "Error(e); } return null; } }\n";
}

/// One of Matuszek's animals. `code` is the body of decideMove().
inline QByteArray animal(const QByteArray& name, const QByteArray& code = "return Model.STAY;",
                         const QByteArray& base = "Animal") {
    return "public class " + name + " extends " + base + " { Model world;\npublic " + name +
           "(Model m, int r, int c) { super(m, r, c); world = m; }\nint decideMove() { " + code +
           " } }\n";
}

inline QByteArray pythonRabbit(const QByteArray& code, const QByteArray& members = "pass") {
    return "class Rabbit(Player):\n    def decide(self):\n        " + code +
           "\nimport os, sys, time, random, socket\n" + members + '\n';
}

inline QByteArray pythonFox(const QByteArray& code, const QByteArray& members = "pass") {
    return pythonRabbit(code, members).replace("class Rabbit", "class Fox");
}

inline QByteArray cppRabbit(const QByteArray& code) {
    return "struct Rabbit : Player { using Player::Player;\nDecision decide() override {\n" + code +
           "\nreturn stay; } };\n";
}

} // namespace warren::test
