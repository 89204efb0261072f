#include "classroom/ClassGrader.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "grading/batch/Workers.h"

#include <QThread>

namespace warren {

void ClassGrader::checkConfinement(bool confined, const QString& remedy) {
    if (confined && platform::Sandbox::best() == nullptr)
        throw InputError(Text::tr("Submissions cannot be confined: %1. To run them anyway, with "
                                  "your own access to files and the network, %2.")
                             .arg(platform::Sandbox::whyNone(), remedy));
}

Row ClassGrader::withoutWork(const Student::Files& work, const FoundPlayer& pick) const {
    using Status = Row::Status;
    for (const Work::Unread& unread : work.unread)
        if (unread.isOurs)
            return {Status::Unreadable, unread.why};
    if (pick.obstacle)
        return Row::of(*pick.obstacle);
    if (!work.unread.isEmpty())
        return {Status::Refused, work.unread[0].why};
    if (work.hasTyped)
        return {Status::Typed, Text::tr("They typed an answer or gave a link, and handed in no "
                                        "code as a file. Read it in the learning system.")};
    return {Status::NoPlayer, work.someNames.isEmpty() ? Text::tr("Nothing was handed in.")
                                                       : Text::tr("%1 The files include: %2.")
                                                             .arg(book_.job->whatIsMissing(),
                                                                  work.someNames.join(", "))};
}

Row ClassGrader::rowOf(const Student& student, const Cancel& cancel) const {
    FoundPlayer pick;
    Row row;
    try {
        pick = book_.job->pick(student.corrected(), student.judgement.file);
        row = pick.source ? book_.job->run(*pick.source, {confined_, book_.budget}, cancel)
                          : withoutWork(student.work, pick);
    } catch (const Cancelled&) {
        throw;
    } catch (const ProgramError& error) {
        row = Row::of(error);
    } catch (const std::exception& error) {
        row = {Row::Status::MachineError,
               Text::tr("Warren could not grade it. %1").arg(QString::fromUtf8(error.what()))};
    }
    row.file = row.grade.player = pick.source ? pick.source->files[0].path : QString();
    row.candidates = pick.candidates;
    row.why = pick.why;
    return row;
}

void ClassGrader::gradeWaiting(int jobs, const Cancel& cancel, const Progress& progress) const {
    std::atomic<int> next = 0;
    std::mutex mutex;
    Cancel stop(&cancel);
    runWorkers(std::min(jobs, QThread::idealThreadCount()), stop, [&] {
        for (int index = next++; index < book_.students.size(); index = next++) {
            stop.check();
            Student student = book_.students[index];
            if (!student.row->isWaiting())
                continue;
            student.row = std::make_shared<Row>(rowOf(student, stop));
            const std::lock_guard lock(mutex);
            progress(student);
        }
    });
    cancel.check();
}

std::shared_ptr<const std::vector<Grade>> ClassGrader::gradeYardsticks(int jobs,
                                                                       const Cancel& cancel) const {
    return book_.baselines ? book_.baselines
                           : std::make_shared<std::vector<Grade>>(
                                 book_.job->baselines(jobs, confined_, cancel));
}

std::shared_ptr<const Similarity> ClassGrader::compare(const Cancel& cancel) const {
    const Assignment& assignment = book_.assignment();
    std::vector<Similarity::Code> codes;
    for (const Student& student : book_.students) {
        cancel.check();
        const auto source = book_.job->pick(student.work.sources, student.judgement.file).source;
        codes.push_back(source ? Similarity::Code{source->files, source->language,
                                                  assignment.handout != nullptr
                                                      ? QString()
                                                      : source->game->info().kit.handedOut}
                               : Similarity::Code());
    }
    // Warren's own starters are to be had whatever the teacher gave out.
    std::vector<Similarity::Code> starters;
    for (const GameType* game : catalog::familyOf(*assignment.game)) {
        const Assignment usual =
            assignment.handout != nullptr
                ? Assignment{.game = assignment.game, .handout = assignment.handout}
                : Assignment::named(game->info().name);
        for (const Assignment* each : {&assignment, &usual})
            for (const Language language : each->usableLanguages())
                starters.push_back({each->starterIn(language), language});
    }
    return std::make_shared<Similarity>(std::move(codes), starters, cancel);
}

} // namespace warren
