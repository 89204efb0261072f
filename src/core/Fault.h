#pragma once

#include <QJsonObject>
#include <QString>

namespace warren {

/// How a player's program lost a game by failing.
struct Fault {
    enum class Kind {
        Error,   ///< It threw, or answered wrongly, and can play on.
        Crash,   ///< Its process ended, or was ended for taking too much memory.
        Timeout, ///< It used up its CPU time, or slept.
        Flood,   ///< It printed past the limit.
        /// It used up a game's actions. Only a record has this: to a grade, it is a plain loss.
        Limit,
    };

    Kind kind = Kind::Error;
    QString message;
    QString file = {};
    int line = 0;        ///< In the student's own file; 0 if unknown.
    QString advice = {}; ///< One plain sentence on what to try; may be empty.

    bool operator==(const Fault&) const = default;

    /// The message with the place in front.
    QString text() const;
    /// The same, and then the advice.
    QString explained() const;
    /// The kind as the one word that reports use.
    QString word() const;
    QJsonObject toJson() const;
    static Fault fromJson(const QJsonObject& json);
};

} // namespace warren
