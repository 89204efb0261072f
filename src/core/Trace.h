#pragma once

#include "core/Grid.h"
#include "core/SourceNote.h"

#include <QJsonObject>
#include <QStringList>

namespace warren {

/// What a program did to reach one decision. Java and Python fill in all of it. Other programs have
/// what they draw themselves, and a C++ rabbit its looks. All text is the program's own.
struct Trace {
    /// The caps of one decision. What is over one is left out, and `cuts` says so.
    static constexpr int mostLines = 2000;
    static constexpr int mostValues = 50; ///< Each of fields, locals and shown values.
    static constexpr int mostLooks = 64;
    static constexpr int mostTints = 1024;
    static constexpr int longestText = 200;
    /// The caps of one game, after which its decisions have no trace.
    static constexpr int mostDecisions = 2000;
    static constexpr int mostBytes = 2 * 1024 * 1024;

    struct Value {
        QString name;
        QString text; ///< One line, with directions by name.

        bool operator==(const Value&) const = default;
    };

    struct Look {
        int direction = 0; ///< As the protocol counts them; the line starts at the player's cell.
        QString call;      ///< As in "look(north)".
        QString answer;    ///< As in "fox at 3, 7".
        SourceLine from = {};

        bool operator==(const Look&) const = default;
    };

    struct Tint {
        /// As the game's model counts cells, and perhaps off the board. In Demon Hunt the column is
        /// a room's number, by first visit.
        Cell cell;
        QString colour; ///< An SVG colour name or #rrggbb, if the program gave a good one.

        bool operator==(const Tint&) const = default;
    };

    QList<SourceLine> lines; ///< Each once, in the order in which they first ran.
    /// The line that returned the decision, called for the action, or failed.
    SourceLine returned;
    QList<Value> fields;
    /// As they were at `returned`. Those of a calling method follow, named as in "i (choose)".
    QList<Value> locals;
    QList<Look> looks;
    QString label;
    QList<Value> shown;
    QList<Tint> tints;
    QStringList cuts; ///< A sentence for each cap that left something out.

    bool operator==(const Trace&) const = default;

    /// Lines of `mainFile` are plain numbers under `lines`, and all values are also under `values`.
    QJsonObject toJson(const QString& mainFile) const;
    static Trace fromJson(const QJsonObject& json, const QString& mainFile);
};

/// One of a program's files, as it was when a game was traced.
struct TracedFile {
    QString path;
    QString text;
    /// The lines that a Trace could list, in order. One that none lists never ran. Empty for a
    /// language whose lines are not traced.
    QList<int> runnable = {};

    bool operator==(const TracedFile&) const = default;

    QJsonObject toJson() const;
    static TracedFile fromJson(const QJsonObject& json);
};

} // namespace warren
