#include "core/GameId.h"

#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {

GameId GameId::parse(const QString& text) {
    const QStringList parts = text.toLower().split(':');
    if (parts.size() == 3)
        return {parts[0].trimmed(), parseSize(parts[1]), parseSeed(parts[2])};
    if (parts.size() == 2 && !parts[1].trimmed().isEmpty() && parts[1].trimmed()[0].isLetter())
        return {parts[0].trimmed(), {}, 0, parts[1].trimmed()};
    throw InputError(
        Text::tr("\"%1\" is not a game ID. An ID looks like rabbit:22x22:7 or puzzle:classic.")
            .arg(excerpt(text)));
}

QString GameId::text() const {
    return game + ':' + (name.isEmpty() ? sizeText(size) + ':' + QString::number(seed) : name);
}

Size parseSize(const QString& text) {
    static const QRegularExpression form(R"(^\s*([0-9]{1,9})\s*[xX\x{d7}]\s*([0-9]{1,9})\s*$)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        throw InputError(Text::tr("\"%1\" is not a size. Give rows and columns, as in 22x22.")
                             .arg(excerpt(text)));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

QString sizeText(Size size) {
    return QString::number(size.rows) + 'x' + QString::number(size.columns);
}

Seed parseSeed(const QString& text) {
    return static_cast<Seed>(wholeNumber(text, 0, largestSeed, Text::tr("The seed")));
}

} // namespace warren
