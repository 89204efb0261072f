#pragma once

#include "core/Execution.h"
#include "core/Grid.h"
#include "core/SourceNote.h"

#include <QJsonObject>
#include <QStringList>
#include <optional>

namespace warren {

/// What a program did to reach one decision. Java and Python fill in every field. Other languages
/// report only what the program draws, plus a C++ rabbit's looks. All text comes from the program.
struct Trace {
    /// Limits for one decision. Anything over a limit is left out and reported in `cuts`.
    static constexpr int mostLines = 2000;
    static constexpr int mostValues = 50; ///< Applies to each of fields, locals and shown.
    static constexpr int mostLooks = 64;
    static constexpr int mostTints = 1024;
    static constexpr int longestText = 200;
    /// Limits for one game. Later decisions are not traced.
    static constexpr int mostDecisions = 2000;
    static constexpr int mostBytes = 2 * 1024 * 1024;

    struct Value {
        QString name;
        QString text; ///< One line, with directions by name.

        bool operator==(const Value&) const = default;
    };

    struct Look {
        int direction = 0; ///< Numbered as in the protocol, from the player's cell.
        QString call;      ///< For example, "look(north)".
        QString answer;    ///< For example, "fox at 3, 7".
        SourceLine from = {};

        bool operator==(const Look&) const = default;
    };

    struct Tint {
        /// In the model's coordinates; may be off the board. In Demon Hunt, the column is a room
        /// number.
        Cell cell;
        QString colour; ///< An SVG colour name or #rrggbb, if the program gave a valid one.

        bool operator==(const Tint&) const = default;
    };

    QList<SourceLine> lines; ///< The lines that ran, in order of first execution.
    /// The line that returned the decision, called for the action, or failed.
    SourceLine returned;
    QList<Value> fields;
    /// The locals at `returned`, followed by those of calling methods, named as in "i (choose)".
    QList<Value> locals;
    QList<Look> looks;
    QString label;
    QList<Value> shown;
    QList<Tint> tints;
    QStringList cuts; ///< A sentence for each limit that was exceeded.
    /// Every line in order, if the decision was recorded in that detail. In a long game only some
    /// decisions are; ComputerPlayer::recordingFrom() records the others.
    std::optional<Execution> execution;

    bool operator==(const Trace&) const = default;

    /// Lines of `mainFile` are plain numbers under `lines`, and all values are also under `values`.
    QJsonObject toJson(const QString& mainFile) const;
    static Trace fromJson(const QJsonObject& json, const QString& mainFile);
};

/// One of a program's files, as it was when a game was traced.
struct TracedFile {
    QString path;
    QString text;
    /// The executable lines, in order. Empty for a language whose lines are not traced.
    QList<int> runnable = {};

    bool operator==(const TracedFile&) const = default;

    QJsonObject toJson() const;
    static TracedFile fromJson(const QJsonObject& json);
};

} // namespace warren
