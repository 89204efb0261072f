#pragma once

#include "core/Execution.h"

#include <functional>
#include <optional>

namespace warren {

/// Reads a program's variables as they were just before one line of an Execution ran.
class Snapshot {
public:
    /// Only this many of the innermost calls have variables.
    static constexpr int mostCalls = 50;

    /// A local variable, a field, or an item of a collection.
    struct Variable {
        QString name;
        QString text;   ///< The value, on one line.
        int object = 0; ///< The ID for partsOf(), or 0 if the value has no parts.
    };

    /// The variables that one call can use.
    struct Scope {
        QList<Variable> locals;
        std::optional<Variable> self; ///< `this` or `self`, if the call has one.
        /// The fields of `self`, and then the variables of its class or module.
        QList<Variable> fields;
    };

    /// `execution` must outlive this object.
    Snapshot(const Execution& execution, int event) : execution_(execution), event_(event) {}

    /// `call` must be the event's call or one of its callers.
    Scope scopeOf(int call) const;
    QList<Variable> partsOf(int object) const;
    /// Returns the text that begins an object's value, such as "Room #2", or an empty string if the
    /// object does not exist yet.
    QString titleOf(int object) const;
    /// Returns the variable that a name such as `i`, `self.count` or `room.north` means in a call.
    std::optional<Variable> find(const QString& dottedName, int call) const;

private:
    using PartVisitor = std::function<bool(QStringView name, QStringView value)>;

    QStringView wordsOf(int object) const;
    /// Calls `visit` for each part until it returns false. Items of a list have empty names.
    void forEachPart(int object, const PartVisitor& visit) const;
    Variable variableOf(QStringView name, QStringView value) const;
    void write(QString& text, QStringView value, int depth) const;

    const Execution& execution_;
    int event_;
};

} // namespace warren
