#include "classroom/reports/ResultReport.h"

namespace warren {
namespace {

QString namesWith(const Checklist& checklist, Finding::Result result) {
    QStringList names;
    for (const Finding& finding : checklist.findings)
        if (finding.result == result)
            names.append(finding.name);
    return names.join(", ");
}

QList<ResultDetails::Test> testsOf(const Checklist& checklist, const MarkScheme& scheme) {
    QList<ResultDetails::Test> tests;
    for (qsizetype index = 0; index < checklist.findings.size(); ++index) {
        const Finding& finding = checklist.findings[index];
        const Requirement requirement = checklist.requirements.value(index);
        const QString name = finding.name + ": " + requirement.title;
        if (finding.result == Finding::Result::ByHand) {
            tests.append({Text::tr("%1 (checked by hand)").arg(name), {}, finding.text()});
            continue;
        }
        // A requirement is worth what the checklist would earn if only that requirement were met.
        Checklist alone = checklist;
        for (Finding& other : alone.findings)
            if (other.result != Finding::Result::ByHand)
                other.result =
                    other.name == finding.name ? Finding::Result::Pass : Finding::Result::Fail;
        const double worth = markOf(Result::of(alone), scheme).value_or(0);
        const bool isMet = finding.result == Finding::Result::Pass;
        tests.append(
            {name, isMet, finding.text(), isMet ? worth : 0, requirement.isExtra ? 0 : worth});
    }
    return tests;
}

} // namespace

ResultSummary summaryOf(const Checklist& checklist, const Grade* /*best*/) {
    ResultSummary summary{checklist.score(), checklist.share().value_or(0)};
    if (const QString names = namesWith(checklist, Finding::Result::Fail); !names.isEmpty())
        summary.warnings << Text::tr("Not met: %1.").arg(names);
    if (const QString names = namesWith(checklist, Finding::Result::ByHand); !names.isEmpty()) {
        summary.warnings
            << Text::tr("To be checked by hand, and left out of the mark: %1.").arg(names);
        summary.flags << "by-hand";
    }
    return summary;
}

ResultDetails detailsOf(Checklist checklist, const ResultContext& context) {
    const Result& result = context.result;
    const MarkScheme& scheme = context.assignment.scheme;
    const TaskInfo task = context.assignment.info();
    ResultDetails details{.text = checklist.text() + '\n' + headlineOf(checklist),
                          .terms = {{"game", task.name}},
                          .tests = testsOf(checklist, scheme)};
    if (!result.hasRun())
        details.tests = {{task.subject, false, {}, 0, scheme.points}};
    // Work that cannot run through its own fault meets no requirement.
    if (!result.hasRun() && result.isMarkable())
        for (const Requirement& requirement : task.requirements)
            checklist.findings.append({requirement.name, Finding::Result::Fail, result.headline()});
    for (const Requirement& requirement : task.requirements) {
        const auto found = std::ranges::find(checklist.findings, requirement.name, &Finding::name);
        details.figures.append({requirement.name, found == checklist.findings.end()
                                                      ? QString()
                                                      : found->resultWord()});
    }
    details.json = {{"game", task.name},
                    {"player", result.file},
                    {"mark", markToJson(markOf(result, scheme))},
                    {"points", scheme.points},
                    {"requirements", checklist.toJson()}};
    return details;
}

} // namespace warren
