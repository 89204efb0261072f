#include "core/FileNames.h"

#include <QRegularExpression>

namespace warren {

QString fileNameFor(const QString& name) {
    constexpr qsizetype mostBytes = 150;
    // The two joiners are part of the spelling of Persian and of the Indic scripts.
    static const QRegularExpression unsafe(
        R"([^\p{L}\p{M}\p{N}\x{200C}\x{200D}_ ,()-]|^[ -]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$))",
        QRegularExpression::CaseInsensitiveOption);
    QString safe = name.left(mostBytes);
    while (safe.toUtf8().size() > mostBytes || (!safe.isEmpty() && safe.back().isHighSurrogate()))
        safe.chop(1);
    safe = safe.replace(unsafe, "_").trimmed();
    return safe.isEmpty() ? QString('_') : safe;
}

QString FileNames::take(const QString& stem, const QString& suffix) {
    QString name = stem + suffix;
    for (int copy = 2; taken_.contains(name.toCaseFolded()); ++copy)
        name = stem + '_' + QString::number(copy) + suffix;
    taken_.insert(name.toCaseFolded());
    return name;
}

} // namespace warren
