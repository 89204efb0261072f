#pragma once

#include "core/SourceNote.h"
#include "games/demon/Maze.h"
#include "games/puzzle/Level.h"

#include <QStringList>

#include "core/Trace.h"
#include <functional>
#include <memory>
#include <variant>

namespace warren {

/// A maze as a student's code built it, with their player in it.
struct MazePicture {
    demon::Maze maze; ///< `maze.start` is the player's room, and may be noRoom.
    QList<int> demons = {};
    std::optional<int> score = {};
};

/// The state to draw. A Position is whatever the code displayed, and may be inside a wall.
using Picture = std::variant<std::monostate, puzzle::Position, MazePicture>;

/// The lines that a handout's code ran between two inputs.
struct RunPart {
    Trace trace; ///< Its `execution` is set, and has at least one event.
    QList<TracedFile> code;
    /// Returns the state to draw just before an event, or std::monostate if there is none yet.
    std::function<Picture(int event)> pictureAt;
};

/// One thing that happened as a handout's code ran. A list of them can be played back.
struct RunEvent {
    enum class Kind {
        Shown,     ///< There is a new picture.
        Called,    ///< Warren called the method in `text`.
        Printed,   ///< The code printed `text`, which may end within a line.
        Dialogue,  ///< The code showed a JOptionPane with the message `text`.
        Waiting,   ///< The code is waiting for input, or for one of `choices`.
        Typed,     ///< The line in `text` was typed.
        Complaint, ///< The code broke the rules, or failed.
        Ran,       ///< The lines in `part` have run. Only a RunObserver is told of this.
        Solved,
        Ended,
    };

    Kind kind;
    QString text = {};
    Picture picture = {};
    QStringList choices = {};
    SourceLine place = {}; ///< The line that a Complaint is about, if that is known.
    std::shared_ptr<const RunPart> part = {};

    /// Returns the event's text for a transcript, if any. Only Printed may end within a line.
    QString transcript() const;
};

/// Receives the events of an interactive run of a handout's code, and supplies its input.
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
