#include "classroom/assignment/Rubric.h"

#include "classroom/assignment/MarkScheme.h"
#include "core/Text.h"

namespace warren {

void Rubric::add(const QString& text, double value) {
    QString id = text;
    while (has(id))
        id += '+';
    items.append({id, text, value});
}

void Rubric::check(double fullMarks) const {
    if (items.size() > mostItems)
        throw InputError(Text::tr("A rubric has at most %1 items.").arg(mostItems));
    double added = 0;
    for (const Item& item : items) {
        if (item.text.isEmpty() || item.text.size() > longestText)
            throw InputError(
                Text::tr("A rubric item needs a text of 1 to %1 characters.").arg(longestText));
        if (std::ranges::count(items, item.id, &Item::id) > 1)
            throw InputError(Text::tr("The rubric has \"%1\" twice.").arg(excerpt(item.text)));
        if (std::abs(item.points) > fullMarks)
            throw InputError(
                Text::tr("The rubric item \"%1\" is worth more than the full %2 points.")
                    .arg(excerpt(item.text), pointsText(fullMarks)));
        added += std::max(0.0, item.points);
    }
    if (points > fullMarks)
        throw InputError(Text::tr("The rubric cannot have %1 of only %2 points.")
                             .arg(pointsText(points), pointsText(fullMarks)));
    if (toCents(added) < points)
        throw InputError(Text::tr("The rubric has %1 of the points, but its items add only %2, so "
                                  "nobody could get full marks.")
                             .arg(pointsText(points), pointsText(added)));
}

QList<Rubric::Item> Rubric::itemsIn(const QString& text) {
    // Word processors turn a minus sign into a dash, and spreadsheets quote a cell or a whole line.
    static const QRegularExpression form(
        R"re(^"?([-+\x{2212}\x{2013}]?) ?(\d+(?:[.,]\d{1,2})?)"?(?:[:;,] ?| )"?(.*?)"?$)re");
    Rubric rubric;
    const QStringList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size() && rubric.items.size() <= mostItems; ++index) {
        const QString line = lines[index].simplified();
        const auto match = form.match(line);
        if (line.isEmpty())
            continue;
        if (!match.hasMatch() || match.captured(3).isEmpty())
            throw InputError(Text::tr("Line %1 must be points and then a text, as in \"-2 No "
                                      "comments\", and not \"%2\".")
                                 .arg(QString::number(index + 1), excerpt(line)));
        const double size = match.captured(2).replace(',', '.').toDouble();
        rubric.add(match.captured(3), match.captured(1).remove('+').isEmpty() ? size : -size);
    }
    if (rubric.isEmpty())
        throw InputError(Text::tr("The file has no items."));
    return rubric.items;
}

Rubric Rubric::fromJson(const JsonFields& fields) {
    constexpr double most = MarkScheme::mostPoints;
    Rubric rubric{{}, toCents(fields.number("rubricPoints", 0, most))};
    for (const JsonFields& item : fields.objects("rubric")) {
        item.require({"text", "points"});
        const QString text = item.text("text").simplified();
        rubric.items.append({item.has("id") ? item.text("id") : text, text,
                             toCents(item.number("points", -most, most))});
    }
    return rubric;
}

void Rubric::addTo(QJsonObject& json) const {
    QJsonArray listed;
    for (const Item& item : items)
        listed.append(QJsonObject{{"id", item.id}, {"text", item.text}, {"points", item.points}});
    json["rubric"] = listed;
    json["rubricPoints"] = points;
}

QString signedPointsText(double points) {
    const QString size = pointsText(std::abs(points));
    return size == "0" ? size : (points < 0 ? QChar(0x2212) : QChar('+')) + size;
}

} // namespace warren
