#include "grading/handout/Checklist.h"

#include "core/InputError.h"
#include "core/Text.h"

#include <QJsonObject>

namespace warren {
namespace {

const QStringList& resultWords() {
    static const QStringList words{"pass", "fail", "by-hand"};
    return words;
}

} // namespace

QString Finding::resultWord() const {
    return resultWords()[static_cast<int>(result)];
}

qsizetype Checklist::count(Finding::Result result) const {
    return std::ranges::count(findings, result, &Finding::result);
}

std::optional<double> Checklist::share(const Weights& weights) const {
    const double total = totalWeight(requirements, weights);
    double earned = 0;
    for (const Finding& finding : findings) {
        const auto requirement = std::ranges::find(requirements, finding.name, &Requirement::name);
        const double weight =
            requirement == requirements.end() ? 0 : weightOf(*requirement, requirements, weights);
        if (finding.result == Finding::Result::ByHand && weight > 0)
            return std::nullopt;
        if (finding.result == Finding::Result::Pass)
            earned += weight;
    }
    return total > 0 ? std::optional(earned / total) : std::nullopt;
}

double totalWeight(const QList<Requirement>& requirements, const Weights& weights) {
    double total = 0;
    for (const Requirement& requirement : requirements)
        total += requirement.isExtra ? 0 : weights.value(requirement.name, 1);
    return total;
}

double weightOf(const Requirement& requirement, const QList<Requirement>& all,
                const Weights& weights) {
    return weights.value(requirement.name,
                         requirement.isExtra ? totalWeight(all, weights) / 10 : 1);
}

void checkExtraCredit(const QList<Requirement>& requirements, const Weights& weights) {
    const double total = totalWeight(requirements, weights);
    for (const Requirement& requirement : requirements)
        if (requirement.isExtra && weightOf(requirement, requirements, weights) > total / 2)
            throw InputError(Text::tr("%1 is extra credit, so it may weigh at most %2, which is "
                                      "half of what the other "
                                      "requirements weigh together.")
                                 .arg(requirement.name)
                                 .arg(total / 2));
}

Checklist Checklist::settled(const QMap<QString, Verdict>& verdicts) const {
    using Result = Finding::Result;
    Checklist checklist = *this;
    for (Finding& finding : checklist.findings) {
        if (!verdicts.contains(finding.name))
            continue;
        const Verdict verdict = verdicts[finding.name];
        const Result result = verdict.holds ? Result::Pass : Result::Fail;
        if (finding.result == Result::ByHand)
            finding = {finding.name, result,
                       verdict.holds ? QString()
                                     : Text::tr("It was checked by hand, and does not hold.")};
        else if (finding.result != result && !verdict.reason.isEmpty())
            finding = {finding.name, result,
                       Text::tr("The teacher overturned Warren's result: %1").arg(verdict.reason)};
    }
    return checklist;
}

QString Checklist::score() const {
    return Text::tr("%1 of %2")
        .arg(count(Finding::Result::Pass))
        .arg(findings.size() - count(Finding::Result::ByHand));
}

QString headlineOf(const Checklist& checklist) {
    const qsizetype open = checklist.count(Finding::Result::ByHand);
    const QString met = Text::tr("Requirements met: %1").arg(checklist.score());
    return open == 0 ? met : Text::tr("%1, and %2 to be checked by hand").arg(met).arg(open);
}

QString Checklist::text() const {
    const QStringList labels{Text::tr("pass"), Text::tr("FAIL"), Text::tr("by hand")};
    constexpr int labelWidth = 9;
    const QString newLine = '\n' + QString(labelWidth, ' ');
    QString text;
    for (const Finding& finding : findings) {
        text += labels[static_cast<int>(finding.result)].leftJustified(labelWidth) + finding.name;
        if (!finding.message.isEmpty())
            text += newLine + printable(finding.text()).replace('\n', newLine);
        text += '\n';
    }
    return text;
}

QJsonArray Checklist::toJson() const {
    QJsonArray json;
    for (const Finding& finding : findings) {
        QJsonObject entry{
            {"name", finding.name}, {"result", finding.resultWord()}, {"message", finding.message}};
        if (finding.line > 0) {
            entry["file"] = finding.file;
            entry["line"] = finding.line;
        }
        json.append(entry);
    }
    return json;
}

Checklist Checklist::fromJson(const QJsonArray& json, const QList<Requirement>& requirements) {
    Checklist checklist{{}, requirements};
    for (const auto& value : json) {
        const QJsonObject entry = value.toObject();
        const qsizetype result = resultWords().indexOf(entry["result"].toString());
        if (result < 0)
            throw InputError(Text::tr("The requirement \"%1\" has no result.")
                                 .arg(excerpt(entry["name"].toString())));
        checklist.findings.append({entry["name"].toString(),
                                   static_cast<Finding::Result>(result),
                                   entry["message"].toString(),
                                   {entry["file"].toString(), entry["line"].toInt()}});
    }
    if (!json.isEmpty())
        checklist.requirements.removeIf([&](const Requirement& each) {
            return std::ranges::count(checklist.findings, each.name, &Finding::name) == 0;
        });
    return checklist;
}

Weights readWeights(const QString& text, const QList<Requirement>& requirements) {
    constexpr double heaviest = 1e6;
    QStringList names;
    for (const Requirement& requirement : requirements)
        names.append(requirement.name);
    Weights weights;
    for (const QString& part : text.split(',', Qt::SkipEmptyParts)) {
        const QString name = part.section('=', 0, 0).trimmed().toLower();
        if (!names.contains(name))
            throw InputError(Text::tr("\"%1\" is not a requirement. They are: %2.")
                                 .arg(excerpt(name), names.join(", ")));
        bool isNumber = false;
        const double weight = part.section('=', 1).toDouble(&isNumber);
        if (!isNumber || !(weight >= 0 && weight <= heaviest))
            throw InputError(Text::tr("Give %1 a weight from 0 to %2, as in %1=2.")
                                 .arg(name)
                                 .arg(grouped(static_cast<qint64>(heaviest))));
        weights[name] = weight;
    }
    if (totalWeight(requirements, weights) <= 0)
        throw InputError(Text::tr("At least one requirement must weigh more than 0."));
    return weights;
}

} // namespace warren
