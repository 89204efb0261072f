#pragma once

#include "core/SourceNote.h"
#include "games/demon/Maze.h"
#include "games/puzzle/Level.h"

#include <QStringList>

#include <variant>

namespace warren {

/// A maze as a student's code built it, with their player in it.
struct MazePicture {
    demon::Maze maze; ///< Its `start` is where the player is, and may be noRoom.
    QList<int> demons = {};
    std::optional<int> score = {};
};

/// What there is to draw. A Position is whatever was displayed, and may be inside a wall.
using Picture = std::variant<std::monostate, puzzle::Position, MazePicture>;

/// One thing that happened as a handout's code ran. A list of them can be played back.
struct RunEvent {
    enum class Kind {
        Shown,     ///< There is a new picture.
        Called,    ///< Warren called the method in `text`.
        Printed,   ///< Not always whole lines.
        Dialogue,  ///< A JOptionPane with this message.
        Waiting,   ///< For something to be typed, or for one of `choices`.
        Typed,     ///< One line.
        Complaint, ///< The code has departed from the rules, or failed.
        Solved,
        Ended,
    };

    Kind kind;
    QString text = {};
    Picture picture = {};
    QStringList choices = {};
    SourceLine place = {}; ///< The line that a Complaint is about, if that is known.

    /// What it adds to a record of the run; empty for some. Only Printed may end within a line.
    QString transcript() const;
};

/// Whoever watches a handout's code run, and steers it.
class RunObserver {
public:
    RunObserver() = default;
    virtual ~RunObserver() = default;
    Q_DISABLE_COPY_MOVE(RunObserver)

    virtual void see(RunEvent event) = 0;
    /// Waits for a typed line, or the name of a method to call. Throws Cancelled.
    virtual QString await() = 0;
};

} // namespace warren
