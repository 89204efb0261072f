#include "classroom/ClassGrader.h"

#include "core/InputError.h"
#include "grading/batch/Grader.h"
#include "grading/batch/Workers.h"
#include "programs/Checkup.h"
#include "programs/run/Link.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QThread>

namespace warren {
namespace {

using Status = Row::Status;

/// A class keeps every row, so each keeps less.
void trim(Grade& grade) {
    constexpr int examplesOfEachCause = 10;
    grade.map = {};
    grade.histogram = {};
    std::vector<Loss> kept;
    std::vector<int> seen(grade.causes.size());
    for (Loss& loss : grade.losses) {
        // Where an endless loop is interrupted varies, and a row must not.
        if (loss.fault &&
            (loss.fault->kind == Fault::Kind::Timeout || loss.fault->kind == Fault::Kind::Flood))
            loss.fault = Fault{loss.fault->kind, loss.fault->message};
        if (++seen[loss.cause] <= examplesOfEachCause || kept.size() < Grade::lossesKept)
            kept.push_back(loss);
    }
    grade.losses = kept;
}

/// The same for sources that would be graded alike.
QString cachePathOf(const Source& source, const ClassGrader::Terms& terms) {
    const Batch& batch = terms.batch;
    QStringList key{WARREN_VERSION,
                    batch.idOf(0),
                    QString::number(batch.games),
                    batch.measuresEfficiency ? "e" : "",
                    terms.confined ? "c" : "",
                    source.className};
    for (const SourceFile& file : source.files)
        key << file.path << file.place << file.text;
    return cacheFolder("grades") + '/' +
           QCryptographicHash::hash(key.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256)
               .toHex();
}

/// The cache only saves time, so its failures are no one's concern.
void unlessCacheFails(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError&) {
        return;
    }
}

} // namespace

qint64 ClassGrader::usualBudget(const Batch& batch) {
    // Five minutes for 10,000 games of the usual size, and more for larger ones.
    const qint64 times = std::max(1, batch.size.area() / batch.game->info().usualSize.area());
    return std::min(mostBudget, 60 + batch.games * times * 24 / 1000);
}

void ClassGrader::checkConfinement(bool confined, const QString& remedy) {
    if (confined && platform::Sandbox::best() == nullptr)
        throw InputError(Text::tr("Submissions cannot be confined: %1. To run them anyway, with "
                                  "your own access to files and the network, %2.")
                             .arg(platform::Sandbox::whyNone(), remedy));
}

QString ClassGrader::warningFor(const Batch& batch) {
    return batch.seed != Batch::practiceSeed
               ? QString()
               : Text::tr("Seed %1 is the one that students practise on, so a player may be tuned "
                          "to these very games. Take a fresh seed for marks.")
                     .arg(batch.seed);
}

ClassResult ClassGrader::blankResult() const {
    const Roster& roster = download_.roster();
    ClassResult result{terms_.batch,      {}, {}, roster.layout->name, roster.describe(),
                       roster.systemFiles};
    for (const Submission& submission : roster.submissions)
        result.rows.push_back(Row::waiting(terms_.batch, submission.student));
    return result;
}

Grade ClassGrader::play(const Source& source, const Cancel& cancel) const {
    requireWorking(source.language, terms_.confined, cancel);
    const auto budget = std::make_shared<Budget>();
    budget->seconds = terms_.budget > 0 ? terms_.budget : usualBudget(terms_.batch);
    const Contestant player = Contestant::built(*terms_.batch.game, source.files[0].path, source,
                                                terms_.confined, cancel, budget);
    Grade soFar(terms_.batch, {});
    try {
        // One job, so that even a player that keeps state meets its games in order.
        Grade grade = Grader(terms_.batch, 1, cancel)
                          .grade(player, {}, [&](const Grading& grading) { soFar = grading.grade; })
                          .grade;
        trim(grade);
        return grade;
    } catch (const ProgramError& error) {
        if (error.stage != ProgramError::Stage::Budget)
            throw;
        const QString progress = soFar.games == 0
                                     ? QString()
                                     : Text::tr(" Until then it had won %1 of %2 games.")
                                           .arg(grouped(soFar.wins), grouped(soFar.games));
        throw ProgramError(error.stage,
                           error.message() + progress +
                               Text::tr(" To mark it, grade again with a larger budget."));
    }
}

Row ClassGrader::remembered(const Source& source, const Cancel& cancel) const {
    const QString path = cachePathOf(source, terms_);
    QJsonObject json;
    unlessCacheFails(
        [&] { json = QJsonDocument::fromJson(readFile(path, 256 * megabyte)).object(); });
    if (json.value("games").toInteger() == terms_.batch.games)
        return Row::of(gradeFromJson(json, terms_.batch));
    const Grade grade = play(source, cancel);
    unlessCacheFails([&] {
        writeFileAndFolder(path, QJsonDocument(toStoredJson(grade)).toJson(QJsonDocument::Compact));
    });
    return Row::of(grade);
}

Row ClassGrader::withoutPlayer(const Submission& submission, const Pick& pick) const {
    const Batch& batch = terms_.batch;
    for (const Work::Unread& unread : submission.unread)
        if (unread.isOurs)
            return Row::failed(batch, Status::Unreadable, unread.why);
    if (pick.obstacle)
        return Row::failed(batch, *pick.obstacle);
    if (submission.hasTyped && submission.unread.isEmpty())
        return Row::failed(batch, Status::Typed,
                           Text::tr("They typed an answer or gave a link, and handed in no player "
                                    "as a file. Read it in the learning system."));
    return Row::failed(batch, submission.unread.isEmpty() ? Status::NoPlayer : Status::Refused,
                       submission.whyNoPlayer(*batch.game));
}

Row ClassGrader::gradeOne(const Submission& submission, const Cancel& cancel) const {
    Pick pick;
    Row row;
    try {
        pick = download_.pick(submission, *terms_.batch.game,
                              terms_.choices.value(submission.student));
        row = pick.source ? remembered(*pick.source, cancel) : withoutPlayer(submission, pick);
    } catch (const Cancelled&) {
        throw;
    } catch (const ProgramError& error) {
        row = Row::failed(terms_.batch, error);
    } catch (const std::exception& error) {
        row = Row::failed(
            terms_.batch, Status::MachineError,
            Text::tr("Warren could not grade it. %1").arg(QString::fromUtf8(error.what())));
    }
    row.student = submission.student;
    row.userId = submission.userId;
    row.isLate = submission.isLate;
    row.file = row.grade.player = pick.source ? pick.source->files[0].path : QString();
    row.candidates = pick.candidates;
    row.why = pick.why;
    row.fileCount = submission.fileCount;
    for (const Work::Unread& unread : submission.unread)
        row.unread.append(unread.why);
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
    yardsticks.reserve(terms_.batch.game->info().players.size());
    for (int player = 0; player < terms_.batch.game->info().players.size(); ++player)
        yardsticks.push_back(
            BatchRun(terms_.batch, {{*terms_.batch.game, player}}, cancel).play(jobs, {}).grade);
    return yardsticks;
}

} // namespace warren
