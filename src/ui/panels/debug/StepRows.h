#pragma once

#include "core/Record.h"

namespace warren {

/// One row of what the debugger says of a decision.
struct StepRow {
    enum class Kind { Heading, Value, Label, Output, Failure, Remark };

    Kind kind = Kind::Remark;
    QString text;
    QString name = {};   ///< Of a value.
    QString change = {}; ///< How a value differs from the decision before, if it does.
    int look = -1;       ///< The direction, if it is a look.

    /// All of it as a sentence.
    QString spoken() const;
};

/// What there is to say of one of a record's decisions, as TraceIndex counts them.
QList<StepRow> rowsOf(const Record& record, int decision);

} // namespace warren
