#pragma once

#include "classroom/assignment/Assignment.h"
#include "core/Cancel.h"
#include "core/Timeline.h"

#include <variant>

namespace warren {

/// What an ID or a path asks the window to open, read and checked before anything changes.
struct OpenRequest {
    struct Program {};
    /// A download, a marking or a gradebook.
    struct Class {};
    /// One student's files for a handout.
    struct Homework {
        const Handout* handout;
    };
    /// A level that reads but cannot be played, which only the editor can take.
    struct Draft {
        QString text;
        QString problem;
    };

    std::variant<Board, Timeline, Program, Class, Homework, Assignment, Draft> what;
    QString path = {}; ///< Empty for an ID.

    /// Whether of() will take a while.
    static bool isLong(const QString& argument);
    /// Throws InputError.
    static OpenRequest of(const QString& argument, const Cancel& cancel);
};

} // namespace warren
