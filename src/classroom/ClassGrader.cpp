#include "classroom/ClassGrader.h"

#include "core/InputError.h"
#include "grading/batch/Grader.h"
#include "grading/batch/Workers.h"
#include "grading/reports/GradeReport.h"
#include "programs/languages/ProgramError.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QThread>

namespace warren {

Row Row::of(const Grade& grade) {
    Row row{.student = grade.player, .file = grade.player, .status = "ok", .grade = grade};
    for (const Loss& loss : grade.losses) {
        if (loss.fault) {
            row.status = loss.fault->word();
            row.reason = describe(grade, loss);
            break;
        }
    }
    return row;
}

Row Row::failed(const Batch& batch, const QString& status, const QString& reason) {
    Row row{.student = {}, .status = status, .reason = reason, .grade = Grade(batch, {})};
    row.grade.games = batch.games;
    return row;
}

QStringList Row::flags() const {
    QStringList words;
    for (const auto& [applies, word] : {std::pair{isLate, "late"},
                                        {grade.breaksAtOtherSizes(), "size"},
                                        {grade.repeats != Grade::Repeats::Yes, "unrepeatable"},
                                        {!grade.otherRules.isEmpty(), "other-rules"},
                                        {candidates.size() > 1, "several"}})
        if (applies)
            words.append(word);
    return words;
}

ClassGrader::ClassGrader(const Download& download, const Batch& batch, bool confined,
                         QMap<QString, QString> choices)
    : download_(download), batch_(batch), confined_(confined), choices_(std::move(choices)) {}

void ClassGrader::checkConfinement(bool confined, const QString& remedy) {
    if (confined && !platform::Sandbox::whyNone().isEmpty())
        throw InputError(Text::tr("Submissions cannot be confined: %1. To run them anyway, with "
                                  "your own access to files and the network, %2.")
                             .arg(platform::Sandbox::whyNone(), remedy));
}

Row ClassGrader::play(const Source& source, const Cancel& cancel) const {
    constexpr int examplesOfEachCause = 10;
    try {
        const Contestant player(*batch_.game, source.files[0].path,
                                Program::build(source, *batch_.game, confined_, cancel));
        // One job, so that even a player that keeps state meets its games in order.
        Grade grade = Grader(batch_, 1, cancel).grade(player).grade;
        // A class keeps every row, so each keeps less.
        grade.map = {};
        grade.histogram = {};
        std::vector<Loss> kept;
        std::vector<int> seen(grade.causes.size());
        for (Loss& loss : grade.losses) {
            // Where an endless loop is interrupted varies, and a row must not.
            if (loss.fault && (loss.fault->kind == Fault::Kind::Timeout ||
                               loss.fault->kind == Fault::Kind::Flood))
                loss.fault = Fault{loss.fault->kind, loss.fault->message};
            if (++seen[loss.cause] <= examplesOfEachCause || kept.size() < Grade::lossesKept)
                kept.push_back(loss);
        }
        grade.losses = kept;
        return Row::of(grade);
    } catch (const ProgramError& error) {
        return Row::failed(batch_, error.word(), error.message());
    }
}

Row ClassGrader::remembered(const Source& source, const Cancel& cancel) const {
    const QString terms = QStringList{WARREN_VERSION, batch_.idOf(0), QString::number(batch_.games),
                                      QString::number(confined_ ? 1 : 0), source.files[0].path}
                              .join(' ');
    const QString path =
        cacheFolder("grades") + '/' +
        QCryptographicHash::hash(terms.toUtf8() + source.fingerprint(), QCryptographicHash::Sha256)
            .toHex();
    if (QFileInfo::exists(path)) {
        const QJsonObject json = QJsonDocument::fromJson(readFile(path, 16 * megabyte)).object();
        if (json["games"].toInteger() == batch_.games)
            return Row::of(gradeFromJson(json, batch_));
    }
    Row row = play(source, cancel);
    // What did not build is tried again: the cause may have been a toolchain since mended.
    if (row.hasPlayed())
        writeFile(path, QJsonDocument(toJson({row.grade, {}}, {})).toJson(QJsonDocument::Compact));
    return row;
}

Row ClassGrader::gradeOne(const Submission& submission, const Cancel& cancel) const {
    const Pick pick =
        submission.problem.isEmpty()
            ? download_.pick(submission, *batch_.game, choices_.value(submission.student))
            : Pick();
    Row row =
        pick.source ? remembered(*pick.source, cancel)
        : !submission.problem.isEmpty()
            ? Row::failed(batch_, "refused", submission.problem)
            : Row::failed(batch_, "no-player", submission.whyNoPlayer(batch_.game->info().title));
    row.student = submission.student;
    row.userId = submission.userId;
    row.isLate = submission.isLate;
    row.file = row.grade.player = pick.source ? pick.source->files[0].path : QString();
    row.candidates = pick.candidates;
    row.why = pick.why;
    return row;
}

std::vector<Row> ClassGrader::gradeRows(int jobs, const Cancel& cancel,
                                        const Progress& progress) const {
    const std::vector<Submission>& submissions = download_.submissions();
    std::vector<Row> rows(submissions.size());
    std::atomic<int> next = 0;
    std::mutex mutex;
    Cancel stop(&cancel);
    runWorkers(std::min(jobs, QThread::idealThreadCount()), stop, [&] {
        for (int index = next++; index < std::ssize(submissions); index = next++) {
            stop.check();
            rows[index] = gradeOne(submissions[index], stop);
            const std::lock_guard lock(mutex);
            if (progress)
                progress(index, rows[index]);
        }
    });
    cancel.check();
    return rows;
}

std::vector<Grade> ClassGrader::gradeYardsticks(int jobs, const Cancel& cancel) const {
    std::vector<Grade> yardsticks;
    yardsticks.reserve(batch_.game->info().players.size());
    for (int player = 0; player < batch_.game->info().players.size(); ++player)
        yardsticks.push_back(
            BatchRun(batch_, {{*batch_.game, player}}, cancel).play(jobs, {}).grade);
    return yardsticks;
}

} // namespace warren
