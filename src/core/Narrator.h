#pragma once

#include "core/Match.h"
#include "core/Sketch.h"

#include <QJsonObject>

#include <string_view>

namespace warren {

/// A text conversation with the user at a terminal.
class Dialogue {
public:
    Dialogue() = default;
    virtual ~Dialogue() = default;
    Q_DISABLE_COPY_MOVE(Dialogue)

    virtual void say(const QString& line) = 0;
    /// Returns the index in `words` of the user's answer. Throws InputError if the input ends.
    virtual int ask(const QString& question, const QStringList& words) = 0;
};

/// Describes one game in words and JSON. Every Match passed in must belong to that game.
class Narrator {
public:
    Narrator() = default;
    virtual ~Narrator() = default;
    Q_DISABLE_COPY_MOVE(Narrator)

    /// Describes the last move, or the start if there has been no move.
    virtual QString lastMove(const Match& match) const = 0;
    /// Describes how the game ended, or how it stands.
    virtual QString summary(const Match& match) const = 0;
    /// Draws the end of a game, for a feedback page.
    virtual Sketch sketch(const Timeline& /*timeline*/) const { return {}; }
    /// Returns the game-specific fields of a JSON report.
    virtual QJsonObject details(const Match& /*start*/, const std::vector<Move>& /*moves*/) const {
        return {};
    }

    /// These convert Move::note from and to the text after the action in a record or the protocol.
    virtual std::uint32_t readNote(std::string_view /*text*/) const { return 0; }
    virtual QString writeNote(std::uint32_t /*note*/) const { return {}; }

    /// Lets the user play the game at a terminal. Returns false if the game has no text mode.
    virtual bool playInTerminal(Match& /*match*/, Dialogue& /*dialogue*/) const { return false; }
};

} // namespace warren
