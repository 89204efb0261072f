#pragma once

#include "core/SourceNote.h"

#include <QJsonObject>

namespace warren {

/// A failure of a player's program, which loses the game.
struct Fault : SourceNote {
    enum class Kind {
        Error,   ///< The program threw or answered wrongly, and can play another game.
        Crash,   ///< The process ended, or was killed for using too much memory.
        Timeout, ///< The program used up its CPU time, or slept.
        Flood,   ///< The program printed more than the limit.
        /// The program reached the move limit. Only records use this; a grade counts a plain loss.
        Limit,
    };

    Kind kind = Kind::Error;

    Fault() = default;
    Fault(Kind kind, QString message, SourceLine place = {})
        : SourceNote(std::move(message), std::move(place)), kind(kind) {}

    bool operator==(const Fault&) const = default;

    /// Returns the word that reports and files use for `kind`.
    QString word() const;
    QJsonObject toJson() const;
    static Fault fromJson(const QJsonObject& json);
};

} // namespace warren
