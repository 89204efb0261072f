#include "grading/coach/CoachReport.h"

#include "core/Text.h"

#include <QJsonArray>

namespace warren {

QString CoachReport::text() const {
    QStringList paragraphs{verdict};
    for (const CoachFinding& finding : findings)
        paragraphs << SourceNote(finding.summary, finding).text() + '\n' + finding.evidence + '\n' +
                          Text::tr("Examples: %1").arg(finding.examples.join(", "));
    paragraphs << notes.join('\n');
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QJsonObject CoachReport::toJson() const {
    QJsonArray found;
    for (const CoachFinding& finding : findings)
        found.append(QJsonObject{{"file", finding.file},
                                 {"line", finding.line},
                                 {"summary", finding.summary},
                                 {"behaviour", finding.behaviour},
                                 {"evidence", finding.evidence},
                                 {"gain", finding.gain},
                                 {"examples", QJsonArray::fromStringList(finding.examples)}});
    QJsonArray counts;
    for (const LineCount& count : lines)
        counts.append(QJsonObject{
            {"file", count.file}, {"line", count.line}, {"won", count.won}, {"lost", count.lost}});
    return {{"games", games},     {"wins", wins},
            {"findings", found},  {"notes", QJsonArray::fromStringList(notes)},
            {"verdict", verdict}, {"lines", counts}};
}

CoachReport CoachReport::fromJson(const JsonFields& fields) {
    CoachReport report{fields.json()["games"].toInteger(),
                       fields.json()["wins"].toInteger(),
                       {},
                       fields.texts("notes"),
                       fields.text("verdict")};
    for (const JsonFields& stored : fields.objects("findings")) {
        CoachFinding finding;
        finding.file = stored.text("file");
        finding.line = stored.json()["line"].toInt();
        finding.summary = stored.text("summary");
        finding.behaviour = stored.text("behaviour");
        finding.evidence = stored.text("evidence");
        finding.gain = stored.json()["gain"].toDouble();
        finding.examples = stored.texts("examples");
        report.findings.append(finding);
    }
    return report;
}

} // namespace warren
