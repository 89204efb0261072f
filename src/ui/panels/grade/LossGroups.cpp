#include "ui/panels/grade/LossGroups.h"

#include "core/Text.h"

namespace warren {

QString LossGroup::heading() const {
    return games.size() < count ? Text::tr("%1: %2 (the first %3 listed)")
                                      .arg(name, grouped(count), grouped(games.size()))
                                : Text::tr("%1: %2").arg(name, grouped(count));
}

QList<LossGroup> lossGroupsOf(const ComparedGrade& grading) {
    const Grade& grade = grading.grade;
    QList<LossGroup> groups;
    for (int cause = 0; cause < std::ssize(grade.causes); ++cause)
        groups.append({grade.causeName(cause), grade.causes[cause]});
    for (const Loss& loss : grade.losses)
        groups[loss.cause].games.append({loss.index,
                                         loss.fault && loss.fault->line > 0
                                             ? Text::tr("Line %1").arg(loss.fault->line)
                                             : Text::tr("Step %1").arg(loss.steps),
                                         loss.fault ? loss.fault->text() : QString()});
    const auto add = [&](const QString& name, qint64 count, const std::vector<qint64>& indexes) {
        groups.append({name, count});
        for (const qint64 index : indexes)
            groups.last().games.append({index, Text::tr("Game %1").arg(grouped(index + 1))});
    };
    if (const auto& comparison = grading.comparison) {
        const QString& other = comparison->other.player;
        add(Text::tr("Better than %1").arg(other), comparison->gained, comparison->gainedGames);
        add(Text::tr("Worse than %1").arg(other), comparison->lost, comparison->lostGames);
    }
    return groups;
}

} // namespace warren
