#include "classroom/ClassReport.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace warren {
namespace {

QString barOf(const QString& name, const Grade& grade, bool isOwn) {
    return QString(
               R"(<tr class="%1"><th>%2</th><td class="bar"><div style="width:%3%"></div></td><td>%4</td><td>%5</td></tr>)")
        .arg(isOwn ? "own" : "", name.toHtmlEscaped(), QString::number(grade.rate() * 100, 'f', 1),
             percent(grade.rate()), grade.scoring().spending(grade).toHtmlEscaped());
}

QString pageOf(const Row& row, const ClassResult& result, const Marking& marking) {
    QString bars = barOf(Text::tr("Your player"), row.grade, true);
    for (const Grade& grade : result.yardsticks)
        bars += barOf(grade.player, grade, false);
    const Batch& batch = result.batch;
    const QString again =
        Text::tr("To watch a game again, type its ID into Warren. To play all of them again:")
            .toHtmlEscaped() +
        QString("<br><code>warren grade %1 --size %2 --seed %3 --games %4 --player FILE</code>")
            .arg(batch.game->info().name, sizeText(batch.size))
            .arg(batch.seed)
            .arg(batch.games);
    return resourceText("reports/feedback.html")
        .arg(row.student.toHtmlEscaped(), batch.game->info().title.toHtmlEscaped(),
             Text::tr("Mark: %1 of %2")
                 .arg(marking.markOf(row.grade))
                 .arg(marking.points)
                 .toHtmlEscaped(),
             bars, feedbackOf(row, result, marking).toHtmlEscaped(), again);
}

} // namespace

void writeFeedbackPages(const ClassResult& result, const Marking& marking, const QString& folder) {
    static const QRegularExpression unsafe(R"([^\w -]|^[ -])",
                                           QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> taken;
    for (const Row& row : result.rows) {
        if (row.isWaiting())
            continue;
        const QString stem = row.student.left(60).replace(unsafe, "_");
        QString name = stem;
        // Some file systems ignore letter case.
        for (int copy = 2; name.isEmpty() || taken.contains(name.toCaseFolded()); ++copy)
            name = stem + '_' + QString::number(copy);
        taken.insert(name.toCaseFolded());
        writeFileAndFolder(folder + '/' + name + ".html", pageOf(row, result, marking).toUtf8());
    }
}

} // namespace warren
