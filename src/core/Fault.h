#pragma once

#include "core/SourceNote.h"

#include <QJsonObject>

namespace warren {

/// A failure of a player's program, which loses the game: a message, its source line and its kind.
struct Fault : SourceNote {
    enum class Kind {
        Error,   ///< The program threw or answered wrongly, and can play another game.
        Crash,   ///< The process ended, or was killed for using too much memory.
        Timeout, ///< The program used up one game's CPU time, or slept for too long.
        Flood,   ///< The program printed more than the limit.
        /// The program reached the move limit. Only saved games use this kind; a batch of games
        /// counts an ordinary loss.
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
