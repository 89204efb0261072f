#pragma once

#include <QStringList>

namespace warren {

/// Describes the API that players' programs for one game are written against.
struct Kit {
    /// The names that one course gives to the classes.
    struct ClassNames {
        QString player;
        QString base;          ///< The class that a player extends.
        QString opponent = {}; ///< Also extends `base`, but is never the player.
    };

    /// Advice for the author of a program that matches a pattern.
    struct Hint {
        QString pattern;
        QString sentence;
    };

    /// The name of the kit's Java folder, Python module and C++ header. Empty if the game can be
    /// played only through the protocol.
    QString name;
    QString javaDriver = {};           ///< The Java folder with the code that runs the games.
    QString entry = {};                ///< The method that a player defines.
    QList<ClassNames> classNames = {}; ///< The first entry has the kit's own names.
    /// The assignment's classes that the kit supplies. A student's copies are ignored.
    QStringList provided = {};
    /// The assignment's other classes, which a player may mention but cannot use.
    QStringList withheld = {};
    QString handedOut = {}; ///< A regular expression that matches the assignment's stock player.
    /// Unsupported versions of the assignment, recognised by the method that a player defines.
    QList<Hint> otherVersions = {};
    /// Members left out on purpose, recognised by the compiler's error message.
    QList<Hint> removedMembers = {};
    /// Calls that identify this side's player when both sides extend one class, such as isFox.
    QStringList sideMarkers = {};
    /// True if the assignment supplies this side's player, so most submissions contain a copy.
    bool isSecondSide = false;
    /// The comment to put above the starter code, if that code is the game's given opponent.
    QString preface = {};
};

} // namespace warren
