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
    const double perWeight = scheme.points / totalWeight(checklist.requirements, scheme.weights);
    // Each figure is the step in a rounded running total, so that the figures add up exactly.
    const auto step = [=](double& total, double weight) {
        const double before = std::round(total * perWeight * 100);
        total += weight;
        return (std::round(total * perWeight * 100) - before) / 100;
    };
    const auto weight = [&](const Requirement& each) {
        return weightOf(each, checklist.requirements, scheme.weights);
    };
    QList<ResultDetails::Test> tests(checklist.findings.size());
    double total = 0;
    // The running total takes the requirements that are met first, and so passes through the mark.
    for (const auto& [isMet, isExtra] :
         {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
        for (qsizetype index = 0; index < tests.size(); ++index) {
            const Finding& finding = checklist.findings[index];
            const Requirement requirement = checklist.requirements.value(index);
            if ((finding.result == Finding::Result::Pass) != isMet ||
                requirement.isExtra != isExtra)
                continue;
            const double worth = step(total, weight(requirement));
            tests[index] = {finding.name + ": " + requirement.title, isMet, finding.text(),
                            isMet ? worth : 0, isExtra ? 0 : worth};
        }
    }
    return tests;
}

} // namespace

ResultSummary summaryOf(const Checklist& checklist, const Grade* /*best*/) {
    ResultSummary summary{checklist.score(),
                          static_cast<double>(checklist.count(Finding::Result::Pass))};
    if (const QString names = namesWith(checklist, Finding::Result::Fail); !names.isEmpty())
        summary.warnings << Text::tr("Not met: %1.").arg(names);
    if (const QString names = namesWith(checklist, Finding::Result::ByHand); !names.isEmpty()) {
        summary.warnings
            << Text::tr("To be checked by hand before there is a mark: %1.").arg(names);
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
