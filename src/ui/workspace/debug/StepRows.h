#pragma once

#include "core/Record.h"

#include <QSet>

namespace warren {

/// One row of the debugger's description of a decision.
struct StepRow {
    enum class Kind { Heading, Value, Label, Output, Failure, Remark };

    Kind kind = Kind::Remark;
    QString text;
    QString name = {};   ///< The name, if the row is a value.
    QString change = {}; ///< How the value changed since the previous decision, if it did.
    int look = -1;       ///< The direction, if the row is a look.
    int call = -1;       ///< The index in Execution::calls, if the row is a call.
    QString key = {};    ///< Identifies a value that can be unfolded; empty for any other row.
    bool isOpen = false; ///< Whether the value is unfolded, or the call is the chosen one.
    int indent = 0;      ///< The number of unfolded values that this row is within.

    QString accessibleText() const;
};

/// Returns the rows that describe `decision`, which is numbered as in TraceIndex.
QList<StepRow> rowsOf(const Record& record, int decision);

/// Returns the rows that describe the moment before an event: the variables of `call`, and the call
/// stack. The values whose keys are in `unfolded` are followed by their parts.
QList<StepRow> rowsOf(const Execution& execution, int event, int call,
                      const QSet<QString>& unfolded);

} // namespace warren
