#pragma once

#include "core/SourceNote.h"

#include <QJsonObject>
#include <QList>
#include <QMap>

namespace warren {

/// Every line that a program ran during one decision, with each change to its variables. Snapshot
/// reads the variables at any of those lines, so a debugger can step in both directions.
struct Execution {
    static constexpr int mostEvents = 20'000;

    /// One call of a method of the student's.
    struct Call {
        QString method; ///< For example, "Rabbit.decide".
        QString file;
        int caller = -1;    ///< An index into `calls`, or -1 if the kit made the call.
        int callerLine = 0; ///< The line at which the caller waits.
        int depth = 1;      ///< The outermost call has depth 1.

        bool operator==(const Call&) const = default;
    };

    /// The moment just before a line runs.
    struct Event {
        int call = 0; ///< An index into `calls`.
        int line = 0;
        int sights = 0; ///< Has a bit for each direction in which the line looked.

        bool operator==(const Event&) const = default;
    };

    /// What an object holds from one event onwards, as in the protocol's `object` note.
    struct Contents {
        int firstEvent = 0;
        QString words;

        bool operator==(const Contents&) const = default;
    };

    QList<Call> calls;
    QList<Event> events;
    /// The history of each object, by its ID. The variables of the call at depth N have the ID -N.
    QMap<int, QList<Contents>> objects;
    bool isCut = false; ///< Whether more lines ran than could be recorded.

    bool operator==(const Execution&) const = default;

    int size() const { return static_cast<int>(events.size()); }
    const Call& callAt(int event) const { return calls[events[event].call]; }
    SourceLine placeOf(int event) const { return {callAt(event).file, events[event].line}; }

    QJsonObject toJson() const;
    /// Leaves out any call or event that refers to a call which does not exist.
    static Execution fromJson(const QJsonObject& json);
};

} // namespace warren
