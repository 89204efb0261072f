#pragma once

#include <QStringList>

namespace warren {

/// What a program for one game is written against.
struct Kit {
    /// What one course calls the classes.
    struct ClassNames {
        QString player;
        QString base;          ///< The class that a player extends.
        QString opponent = {}; ///< It extends the same class, but is never a player.
    };

    /// What to tell the author of a program that matches a pattern.
    struct Hint {
        QString pattern;
        QString sentence;
    };

    /// Of the kit's Java folder, Python module and C++ header, for the languages that have one.
    /// Empty if only the protocol reaches the game.
    QString name;
    QString javaDriver = {};           ///< The Java folder that plays games of its kind.
    QString entry = {};                ///< The method that a player defines.
    QList<ClassNames> classNames = {}; ///< The first has the kit's own names.
    /// The assignment's classes that the kit has. A student's copies of them are never used.
    QStringList provided = {};
    /// Its other classes, which a player may mention but cannot use.
    QStringList withheld = {};
    QString handedOut = {}; ///< A pattern for the player that the assignment comes with.
    /// Versions of the assignment that Warren lacks, by the method that their players define.
    QList<Hint> otherVersions = {};
    /// Members that are left out on purpose, by what the compiler says of them.
    QList<Hint> barred = {};
    /// Where both sides of a game extend one class: the calls by which this one finds the other.
    QStringList signs = {};
    /// The assignment comes with a player of this side, so finding one beside another is no news.
    bool isSecondSide = false;
    /// If its starter is the other side's given opponent, the comment that goes above that.
    QString preface = {};
};

} // namespace warren
