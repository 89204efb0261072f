#include "classroom/Job.h"
#include "core/Text.h"

#include <cmath>

namespace warren {
namespace {

/// Marks a handout by its requirements.
class HandoutJob final : public Job {
public:
    using Job::Job;
    using Result = Finding::Result;

    FoundPlayer pick(const QList<SourceFile>& files, const QString& /*preferred*/) const override {
        FoundPlayer pick;
        if (const QList<SourceFile> own = handout().pick(files); !own.isEmpty()) {
            pick.source = sourceOf(own);
            pick.candidates = {own[0].path};
        }
        return pick;
    }

    Source pickAt(const QString& path, const Cancel& cancel) const override {
        return sourceOf(handout().pickAt(path, cancel));
    }

    QString whatIsMissing() const override { return handout().whatIsMissing(); }
    qint64 usualBudget() const override { return 300; }

    void build(const Source& source, bool confined, const Cancel& cancel) const override {
        run(source, {confined}, cancel);
    }

    Row run(const Source& source, const Running& running, const Cancel& cancel) const override {
        return Row::of(handout().check(
            source.files, {assignment().level(), running.confined, budgetFor(running)}, cancel));
    }

    QString terms(Seeds /*seeds*/) const override {
        const QString count = Text::tr("%1 requirements").arg(requirements().size());
        return batch().levels.isEmpty() ? count : batch().boardsText() + ", " + count;
    }

    QString resultLabel() const override { return Text::tr("Met"); }

    QString result(const Student& student) const override {
        const Checklist list = student.checklist();
        return Text::tr("%1 of %2")
            .arg(list.count(Result::Pass))
            .arg(list.findings.size() - list.count(Result::ByHand));
    }

    QString headline(const Student& student) const override {
        const qsizetype open = student.checklist().count(Result::ByHand);
        const QString met = Text::tr("Requirements met: %1").arg(result(student));
        return open == 0 ? met : Text::tr("%1, and %2 to be checked by hand").arg(met).arg(open);
    }

    QString report(const Student& student, const Grade* /*best*/, Seeds /*seeds*/) const override {
        return student.checklist().text() + '\n' + headline(student);
    }

    QStringList warnings(const Student& student) const override {
        QStringList sentences;
        if (const QStringList names = namesWith(student, Result::Fail); !names.isEmpty())
            sentences << Text::tr("Not met: %1.").arg(names.join(", "));
        if (const QStringList names = namesWith(student, Result::ByHand); !names.isEmpty())
            sentences << Text::tr("To be checked by hand, and left out of the mark: %1.")
                             .arg(names.join(", "));
        return sentences;
    }

    QStringList flags(const Student& student) const override {
        return student.checklist().count(Result::ByHand) > 0 ? QStringList("by-hand")
                                                             : QStringList();
    }

    QString rule() const override {
        QStringList weights;
        for (const auto& [name, weight] : assignment().weights.toStdMap())
            if (weight != 1)
                weights.append(name + " × " + pointsText(weight));
        const QString shares = weights.isEmpty()
                                   ? Text::tr("The requirements share the points equally.")
                                   : Text::tr("The requirements share the points, with these "
                                              "weights: %1.")
                                         .arg(weights.join(", "));
        return std::ranges::any_of(requirements(), &Requirement::isExtra)
                   ? Text::tr("%1 Extra credit adds a tenth.").arg(shares)
                   : shares;
    }

    QJsonObject toJson(const Student& student) const override {
        const auto mark = markOf(student);
        return {{"game", assignment().name()},
                {"player", student.row->file},
                {"mark", mark ? QJsonValue(*mark) : QJsonValue()},
                {"points", points()},
                {"requirements", listOf(student).toJson()}};
    }

    Cells cells(const Student& student, const Grade* /*best*/,
                const QMap<QString, QString>& shared) const override {
        QHash<QString, QString> results;
        for (const Finding& finding : listOf(student).findings)
            results[finding.name] = finding.resultWord();
        Cells all;
        for (const Requirement& requirement : requirements())
            all.append({requirement.name, results.value(requirement.name)});
        return all + Cells{{"flags", shared["flags"]},
                           {"notes", shared["notes"]},
                           {"game", assignment().name()}};
    }

    QJsonObject toGradescope(const Student& student, const QString& feedback) const override {
        if (!student.row->hasRun())
            return {{"tests", QJsonArray{gradescopeTest(assignment().subject(), 0, points(), false,
                                                        feedback)}}};
        const Checklist list = student.checklist();
        QJsonArray tests;
        for (qsizetype index = 0; index < list.findings.size(); ++index) {
            const Finding& finding = list.findings[index];
            const Requirement requirement = requirements().value(index);
            // What the list would earn if this alone were met.
            Checklist alone = list;
            for (Finding& other : alone.findings)
                if (other.result != Result::ByHand)
                    other.result = other.name == finding.name ? Result::Pass : Result::Fail;
            const double worth = markFor(alone).value_or(0);
            const bool isMet = finding.result == Result::Pass;
            const QString name = finding.name + ": " + requirement.title;
            tests.append(finding.result == Result::ByHand
                             ? QJsonObject{{"name", Text::tr("%1 (checked by hand)").arg(name)},
                                           {"output", finding.text()}}
                             : gradescopeTest(name, isMet ? worth : 0,
                                              requirement.isExtra ? 0 : worth, isMet,
                                              finding.text()));
        }
        return {{"tests", tests}};
    }

private:
    const Handout& handout() const { return *assignment().handout; }
    const QList<Requirement>& requirements() const { return handout().facts().requirements; }

    Source sourceOf(const QList<SourceFile>& files) const {
        return {Language::Java, files, {}, batch().game, {}};
    }

    std::optional<double> markFor(const Checklist& list) const {
        const auto share = list.share(requirements(), assignment().weights);
        return share ? std::optional(std::round(*share * points() * 100) / 100) : std::nullopt;
    }

    std::optional<double> markOfRun(const Student& student) const override {
        return markFor(student.checklist());
    }

    /// Work that could not run meets nothing, if that was its own doing.
    Checklist listOf(const Student& student) const {
        Checklist list = student.checklist();
        if (!student.row->hasRun() && student.row->isTheirs())
            for (const Requirement& requirement : requirements())
                list.findings.append(
                    {requirement.name, Result::Fail, student.row->reason.section('\n', 0, 0)});
        return list;
    }

    static QStringList namesWith(const Student& student, Result result) {
        QStringList names;
        for (const Finding& finding : student.checklist().findings)
            if (finding.result == result)
                names.append(finding.name);
        return names;
    }
};

} // namespace

std::shared_ptr<const Job> handoutJob(const Assignment& assignment, Seed seed) {
    return std::make_shared<HandoutJob>(assignment, seed);
}

} // namespace warren
