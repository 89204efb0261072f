#include "classroom/markbook/ClassGrader.h"

#include "classroom/assess/Assess.h"
#include "grading/batch/Workers.h"
#include "programs/GoAhead.h"

#include <QThread>

namespace warren {

void ClassGrader::checkConfinement(bool confined, const QString& remedy) {
    requireConfinement(confined, Text::tr("Submissions"), remedy);
}

Result ClassGrader::resultOf(const Student& student, const Cancel& cancel) const try {
    Submission work = student.work();
    work.sources = student.corrected();
    return assess(book_.assignment, work,
                  {.seed = book_.seed,
                   .confined = confined_,
                   .budget = book_.secondsAllowed(),
                   .preferredFile = student.judgement.file,
                   .usesCache = true,
                   .coaches = true},
                  cancel);
} catch (const Cancelled&) {
    throw;
} catch (const std::exception& error) {
    return {Result::Status::MachineError,
            Text::tr("Warren could not grade it. %1").arg(QString::fromUtf8(error.what()))};
}

void ClassGrader::gradeWaiting(int jobs, const Cancel& cancel, const Progress& progress) const {
    std::atomic<int> next = 0;
    std::mutex mutex;
    Cancel stop(&cancel);
    runWorkers(std::min(jobs, QThread::idealThreadCount()), stop, [&] {
        for (int index = next++; index < book_.students.size(); index = next++) {
            stop.check();
            Student student = book_.students[index];
            if (!student.result->isWaiting())
                continue;
            student.result = std::make_shared<Result>(resultOf(student, stop));
            const std::lock_guard lock(mutex);
            progress(student);
        }
    });
    cancel.check();
}

std::shared_ptr<const std::vector<Grade>> ClassGrader::gradeBaselines(int jobs,
                                                                      const Cancel& cancel) const {
    if (book_.baselines)
        return book_.baselines;
    const TaskInfo task = book_.assignment.info();
    std::vector<Grade> grades;
    for (int player = 0; player < task.baselines.size(); ++player) {
        const Result result = assess(
            book_.assignment, ComputerPlayer(*task.game, player),
            {.seed = book_.seed, .confined = confined_, .jobs = jobs, .runsChecks = false}, cancel);
        // Only a broken opponent stops a built-in player, and each student's result reports that.
        if (!result.hasRun())
            return std::make_shared<std::vector<Grade>>();
        grades.emplace_back(result.grade()).map = {};
    }
    return std::make_shared<std::vector<Grade>>(std::move(grades));
}

std::shared_ptr<const Similarity> ClassGrader::compare(const Cancel& cancel) const {
    return std::make_shared<Similarity>(book_.code(cancel), book_.assignment.everyStarter(),
                                        cancel);
}

} // namespace warren
