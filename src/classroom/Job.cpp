#include "classroom/Job.h"

#include "core/Text.h"
#include "programs/run/ProcessChannel.h"

#include <cmath>

namespace warren {

std::shared_ptr<const Job> Job::of(const Assignment& assignment, Seed seed) {
    return (assignment.handout != nullptr ? handoutJob : gamesJob)(assignment, seed);
}

bool Job::gradesAs(const Job& other) const {
    const auto essence = [](const Job& job) {
        const Batch& batch = job.batch_;
        return std::tuple(job.assignment_.name(), job.assignment_.usableLanguages(), batch.size,
                          batch.levels, batch.games, job.isSeeded() ? batch.seed : 0,
                          batch.measuresEfficiency, job.assignment_.opponentKey());
    };
    return this == &other || essence(*this) == essence(other);
}

QString Job::seedWarning() const {
    return !isSeeded() || batch_.seed != Batch::practiceSeed
               ? QString()
               : Text::tr("Seed %1 is the one that students practise on, so a player may be tuned "
                          "to these very games. Take a fresh seed for marks.")
                     .arg(batch_.seed);
}

std::optional<double> Job::markOf(const Student& student) const {
    return student.row->hasRun()     ? markOfRun(student)
           : student.row->isTheirs() ? std::optional(0.0)
                                     : std::nullopt;
}

std::shared_ptr<Budget> Job::budgetFor(const Running& running) const {
    auto budget = std::make_shared<Budget>();
    budget->seconds = running.budget > 0 ? running.budget : usualBudget();
    return budget;
}

QJsonObject Job::gradescopeTest(const QString& name, double score, double most, bool passed,
                                const QString& output) {
    return {{"name", name},
            {"score", score},
            {"max_score", most},
            {"status", passed ? "passed" : "failed"},
            {"output", output}};
}

QString pointsText(double points) {
    return QString::number(std::round(points * 100) / 100, 'g', 12);
}

} // namespace warren
