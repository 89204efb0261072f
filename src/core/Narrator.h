#pragma once

#include "core/Match.h"
#include "core/Sketch.h"

#include <QJsonObject>

#include <string_view>

namespace warren {

/// The person at a terminal.
class Dialogue {
public:
    Dialogue() = default;
    virtual ~Dialogue() = default;
    Q_DISABLE_COPY_MOVE(Dialogue)

    virtual void say(const QString& line) = 0;
    /// Which of `words` they answer with. Throws InputError if the input ends.
    virtual int ask(const QString& question, const QStringList& words) = 0;
};

/// Puts one game into words and JSON. Each Match given must be that game's.
class Narrator {
public:
    Narrator() = default;
    virtual ~Narrator() = default;
    Q_DISABLE_COPY_MOVE(Narrator)

    /// A sentence on the last move, or on the start if there has been none.
    virtual QString lastMove(const Match& match) const = 0;
    /// A sentence on how the game ended, or how it stands.
    virtual QString summary(const Match& match) const = 0;
    /// Draws the end of a game, for a feedback page.
    virtual Sketch sketch(const Timeline& /*timeline*/) const { return {}; }
    /// The game's own JSON fields.
    virtual QJsonObject details(const Match& /*start*/, const std::vector<Move>& /*moves*/) const {
        return {};
    }

    /// A Move's note from the text after its action, in a record or the protocol; and back.
    virtual std::uint32_t readNote(std::string_view /*text*/) const { return 0; }
    virtual QString writeNote(std::uint32_t /*note*/) const { return {}; }

    /// Plays the game to its end as text. False if it has no such dialogue.
    virtual bool converse(Match& /*match*/, Dialogue& /*dialogue*/) const { return false; }
};

} // namespace warren
