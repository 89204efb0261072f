#include "grading/coach/CoachReport.h"

#include "core/Text.h"

#include <QJsonArray>

namespace warren {

void CoachReport::setFindings(const QList<CoachFinding>& ranked) {
    findings.clear();
    for (CoachFinding finding : ranked) {
        const auto isSame = [&](const CoachFinding& other) {
            return finding.line > 0 ? other.file == finding.file && other.line == finding.line
                                    : other.behaviour == finding.behaviour;
        };
        if (findings.size() == mostFindings || std::ranges::any_of(findings, isSame))
            continue;
        const auto alike = std::ranges::find(findings, finding.behaviour, &CoachFinding::behaviour);
        if (alike != findings.end() && alike->line > 0)
            finding.evidence += ' ' + Text::tr("This line may be correct. Look at line %1 first, "
                                               "and then ask again.")
                                          .arg(alike->line);
        findings.append(finding);
    }
}

QString CoachReport::text() const {
    QStringList paragraphs{verdict};
    for (const CoachFinding& finding : findings)
        paragraphs << SourceNote(finding.summary, finding).text() + '\n' + finding.evidence + '\n' +
                          Text::tr("Games to watch: %1").arg(finding.examples.join(", "));
    paragraphs << notesText();
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QString CoachReport::notesText() const {
    return notes.isEmpty() ? QString()
                           : Text::tr("The coach also noticed:\n• %1").arg(notes.join("\n• "));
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
