#pragma once

#include "core/Record.h"

namespace warren {

/// One row of the debugger's description of a decision.
struct StepRow {
    enum class Kind { Heading, Value, Label, Output, Failure, Remark };

    Kind kind = Kind::Remark;
    QString text;
    QString name = {};   ///< The name, if the row is a value.
    QString change = {}; ///< How the value changed since the previous decision, if it did.
    int look = -1;       ///< The direction, if the row is a look.

    QString accessibleText() const;
};

/// Returns the rows that describe `decision`, which is numbered as in TraceIndex.
QList<StepRow> rowsOf(const Record& record, int decision);

} // namespace warren
