#pragma once

#include "core/SourceNote.h"

#include <QJsonObject>

namespace warren {

/// How a player's program lost a game by failing.
struct Fault : SourceNote {
    enum class Kind {
        Error,   ///< It threw, or answered wrongly, and can play on.
        Crash,   ///< Its process ended, or was ended for taking too much memory.
        Timeout, ///< It used up its CPU time, or slept.
        Flood,   ///< It printed past the limit.
        /// It used up a game's actions. Only a record has this: to a grade, it is a plain loss.
        Limit,
    };

    Kind kind = Kind::Error;

    Fault() = default;
    Fault(Kind kind, QString message, SourceLine place = {})
        : SourceNote(std::move(message), std::move(place)), kind(kind) {}

    bool operator==(const Fault&) const = default;

    /// The kind as the one word that reports use.
    QString word() const;
    QJsonObject toJson() const;
    static Fault fromJson(const QJsonObject& json);
};

} // namespace warren
