#include "classroom/ClassReport.h"
#include "core/Text.h"
#include "games/RecordFile.h"

#include <QDir>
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
    QString bars = row.hasPlayed() ? barOf(Text::tr("Your player"), row.grade, true) : QString();
    for (const Grade& grade : result.yardsticks)
        bars += barOf(grade.player, grade, false);
    const Batch& batch = result.batch;
    const QString again =
        Text::tr("To watch a game again, type its ID into Warren. To play all of them again:")
            .toHtmlEscaped() +
        QString("<br><code>warren grade %1 --size %2 --seed %3 --games %4%5 --player FILE</code>")
            .arg(batch.game->info().name, sizeText(batch.size))
            .arg(batch.seed)
            .arg(batch.games)
            .arg(marking.scale == Marking::Scale::Efficiency ? " --mark efficiency" : "");
    return resourceText("reports/feedback.html")
        .arg(row.student.toHtmlEscaped(), batch.game->info().title.toHtmlEscaped(),
             describeMark(row, marking).toHtmlEscaped(), bars,
             feedbackOf(row, result, marking).toHtmlEscaped(), again);
}

/// Calls `write` with each finished row, and a name for its file that no other has.
void forEachStudent(const ClassResult& result,
                    const std::function<void(const Row&, const QString&)>& write) {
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
        write(row, name);
    }
}

} // namespace

void writeFeedbackPages(const ClassResult& result, const Marking& marking, const QString& folder) {
    forEachStudent(result, [&](const Row& row, const QString& name) {
        writeFileAndFolder(folder + '/' + name + ".html", pageOf(row, result, marking).toUtf8());
    });
}

void writeLostGames(const ClassResult& result, const QString& folder) {
    forEachStudent(result, [&](const Row& row, const QString& name) {
        const QString own = result.rows.size() == 1 ? folder : folder + '/' + name;
        for (const Loss& loss : row.grade.losses) {
            if (const auto record = row.grade.recordOf(loss.index, loss.kept, loss.fault)) {
                QDir().mkpath(own);
                recordfile::save(
                    own + '/' + QString(record->board.id).replace(':', '-') + ".warren", *record);
            }
        }
    });
}

} // namespace warren
