#include "classroom/assignment/Tasks.h"
#include "core/InputError.h"

namespace warren {

TaskInfo HandoutTask::info() const {
    const Handout::Facts& facts = handout->facts();
    return {facts.name, facts.title, facts.game, Text::tr("Met"), false, {}, facts.requirements};
}

void HandoutTask::check(const MarkScheme& scheme) const {
    if (level)
        handout->checkLevel(*level);
    if (totalWeight(handout->facts().requirements, scheme.weights) <= 0)
        throw InputError(Text::tr("At least one requirement must weigh more than 0."));
}

void HandoutTask::setLevels(const QList<Board>& boards) {
    if (boards.size() > 1)
        throw InputError(Text::tr("%1 takes one level at most.").arg(handout->facts().title));
    level = boards.isEmpty() ? std::nullopt : std::optional(boards[0]);
}

FoundPlayer HandoutTask::findWork(const QList<SourceFile>& files,
                                  const QString& /*preferred*/) const {
    const QList<SourceFile> own = handout->pick(files);
    if (own.isEmpty())
        return {};
    return {Source{Language::Java, own, {}, nullptr, {}}, {own[0].path}, {}, {}};
}

Source HandoutTask::findWorkAt(const QString& path, const Cancel& cancel) const {
    return {Language::Java, handout->pickAt(path, cancel), {}, nullptr, {}};
}

QString HandoutTask::terms(std::optional<Seed> /*seed*/) const {
    const QString count = Text::tr("%1 requirements").arg(handout->facts().requirements.size());
    return level ? level->id + ", " + count : count;
}

QString HandoutTask::rule(const MarkScheme& scheme) const {
    QStringList weights;
    for (const auto& [name, weight] : scheme.weights.toStdMap())
        if (weight != 1)
            weights.append(name + " × " + pointsText(weight));
    QString shares = weights.isEmpty()
                         ? Text::tr("The requirements share the points equally.")
                         : Text::tr("The requirements share the points, with these weights: %1.")
                               .arg(weights.join(", "));
    const QList<Requirement>& all = handout->facts().requirements;
    const auto extra = std::ranges::find_if(all, &Requirement::isExtra);
    if (extra == all.end())
        return shares;
    const double share = weightOf(*extra, all, scheme.weights) / totalWeight(all, scheme.weights);
    return Text::tr("%1 Extra credit adds %2%.").arg(shares, pointsText(100 * share));
}

} // namespace warren
