#pragma once

#include <QStringList>

namespace warren {

/// Describes the API that students' programs are written against, for one side of one game. A kit
/// copies the API of the course that the game comes from.
struct Kit {
    /// The names that one course gives to the classes.
    struct ClassNames {
        QString player;
        QString base;          ///< The class that a player extends.
        QString opponent = {}; ///< Also extends `base`, but is never the player.
    };

    /// Advice for the author of a program that matches a pattern.
    struct Hint {
        QString pattern; ///< The name of a method or a member.
        QString sentence;
    };

    /// The name of the kit's Java folder, Python module and C++ header. Empty if a program can
    /// play only by the text protocol of docs/protocol.md.
    QString name;
    QString javaDriver = {};           ///< The Java folder with the code that runs the games.
    QString entry = {};                ///< The method that a player defines.
    QList<ClassNames> classNames = {}; ///< The first entry has the kit's own names.
    /// The course's classes that the kit supplies. A student's copies are ignored.
    QStringList provided = {};
    /// The course's other classes. A student's folder may hold them, but a player cannot call them.
    QStringList withheld = {};
    /// A regular expression that matches the source of the player that the course hands out.
    QString handedOut = {};
    /// Unsupported versions of the course's API, recognised by the method that a player defines.
    QList<Hint> otherVersions = {};
    /// Members left out on purpose, recognised by the compiler's error message.
    QList<Hint> removedMembers = {};
    /// Calls that identify this side's player when both sides extend one class, such as isFox.
    QStringList sideMarkers = {};
    /// True for the side that is usually the opponent, such as the fox. The course supplies a
    /// player for it, so most students hand in a copy of that player.
    bool isSecondSide = false;
    /// The comment to put above the starter code. A fox's starter is the course's own fox, and
    /// the comment says so.
    QString preface = {};
};

} // namespace warren
