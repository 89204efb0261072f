#include "core/SourceNote.h"

#include "core/Text.h"

namespace warren {

SourceNote::SourceNote(QString message, SourceLine place, int column, int length)
    : SourceLine(std::move(place)), message(std::move(message)), column(column), length(length) {}

QString SourceNote::text() const {
    return line > 0 ? Text::tr("%1, line %2: %3").arg(file, QString::number(line), message)
                    : message;
}

QString SourceNote::explained() const {
    return advice.isEmpty() ? text() : text() + '\n' + advice;
}

} // namespace warren
