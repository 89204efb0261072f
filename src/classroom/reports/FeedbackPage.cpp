#include "classroom/reports/FeedbackPage.h"

#include "games/Catalog.h"

namespace warren {
namespace {

QString tagged(const QString& tag, const QString& text) {
    return text.isEmpty() ? QString()
                          : QString("<%1>%2</%3>\n")
                                .arg(tag, printable(text).toHtmlEscaped(), tag.section(' ', 0, 0));
}

QString section(const QString& heading, const QString& html) {
    return html.isEmpty() ? QString() : tagged("h2", heading) + html;
}

QString workingOf(const StudentReport& row, const Assignment& assignment) {
    QString rows;
    for (const StudentReport::Step& step : row.steps)
        rows += "<tr>" + tagged("th", step.words) + tagged("td", step.points) + "</tr>";
    return rows.isEmpty() ? QString()
                          : R"(<table class="working">)" + rows + "</table>" +
                                tagged(R"(p class="faint")", assignment.rule());
}

QString barOf(const QString& name, const Grade& grade, bool isOwn) {
    return QString(R"(<tr class="%1">%2<td class="bar"><div style="width:%3%"></div></td>%4</tr>)")
        .arg(isOwn ? "own" : "", tagged("th", name), QString::number(grade.rate() * 100, 'f', 1),
             tagged("td", percent(grade.rate())) + tagged("td", grade.scoring().spending(grade)));
}

QString barsOf(const Result& result, const Report& report) {
    if (!result.hasRun() || report.baselines.isEmpty())
        return {};
    QString bars = barOf(Text::tr("Your player"), result.grade(), true);
    for (const Grade& grade : *report.book.baselines)
        bars += barOf(grade.player, grade, false);
    return "<table>" + bars + "</table>";
}

/// Draws the first loss of each of the commonest causes.
QString picturesOf(const Grade& grade) {
    constexpr qsizetype mostPictures = 3;
    QList<const Loss*> typical;
    for (const Loss& loss : grade.losses)
        if (loss.kept.isKept() && std::ranges::none_of(typical, [&](const Loss* other) {
                return other->cause == loss.cause;
            }))
            typical.append(&loss);
    std::ranges::stable_sort(typical, std::greater(),
                             [&](const Loss* loss) { return grade.causes[loss->cause]; });
    QString figures;
    QString key;
    for (const Loss* loss : typical.mid(0, mostPictures)) {
        const Sketch sketch = grade.batch.game->narrator().sketch(catalog::replay(
            grade.recordOf(loss->index, loss->kept, loss->fault).value_or(Record())));
        if (sketch.svg.isEmpty())
            continue;
        key = sketch.legend;
        figures += "<figure>" + sketch.svg + "<figcaption>" +
                   tagged("b", Text::tr("%1: %2").arg(grade.causeName(loss->cause),
                                                      grouped(grade.causes[loss->cause]))) +
                   tagged("code", grade.batch.idOf(loss->index)) + "</figcaption></figure>";
    }
    return figures.isEmpty() ? QString()
                             : R"(<div class="figures">)" + figures + "</div>" +
                                   tagged(R"(p class="faint")", key);
}

QString listingOf(const SourceFile& file, const Result& result) {
    QString lines;
    int number = 0;
    for (const QString& line : file.text.chopped(file.text.endsWith('\n') ? 1 : 0).split('\n')) {
        ++number;
        QString remarks;
        for (const SourceNote& note : result.notes)
            if (note.file == file.path && note.line == number)
                remarks += tagged("em", note.message).trimmed();
        lines += (remarks.isEmpty() ? "<li>" : R"(<li class="failed">)") +
                 printable(line).toHtmlEscaped() + remarks + "</li>";
    }
    return tagged("h3", file.path) + R"(<ol class="code">)" + lines + "</ol>\n";
}

QString codeOf(const Student& student, const Assignment& assignment) {
    QString html;
    if (const auto source = assignment.findWork(student.corrected(), student.judgement.file).source)
        for (const SourceFile& file : source->files)
            html += listingOf(file, *student.result);
    return html;
}

/// A student may be shown the marked games only if those are no secret.
QString typicalLossesOf(const Grade& grade) {
    if (!grade.batch.isSecret())
        return section(Text::tr("Typical losses"), picturesOf(grade));
    return grade.practice ? section(Text::tr("Typical losses in %1 practice games")
                                        .arg(grouped(grade.practice->games)),
                                    picturesOf(*grade.practice))
                          : QString();
}

QString resultsOf(const StudentReport& row, const Report& report) {
    return report
        .detailsOf(row, row.result->grade().batch.isSecret() ? Seeds::Hidden : Seeds::Shown)
        .text;
}

QString coachingIn(const StudentReport& row) {
    const std::optional<CoachReport>& coaching = row.result->coaching;
    return coaching ? coaching->text() : QString();
}

QString howToRepeat(const Report& report) {
    const QString command = report.commandFor(Batch::practiceSeed);
    if (command.isEmpty())
        return {};
    const QString secrecy =
        report.book.seed == Batch::practiceSeed
            ? QString()
            : Text::tr("The games that you were marked on are kept secret, since other work is "
                       "marked on them too. Your teacher can show you any of them. ");
    return tagged(R"(p class="faint")",
                  secrecy + Text::tr("To watch a game that is drawn here, type its ID into Warren. "
                                     "To play the practice games:")) +
           tagged("code", command);
}

} // namespace

bool isFeedbackPage(const QString& path) {
    return readFile(path, 64 * megabyte).contains(R"(<p class="mark">)");
}

QString feedbackTextOf(const StudentReport& row, const Report& report) {
    QStringList steps;
    for (const StudentReport::Step& step : row.steps)
        steps << (step.points.isEmpty() ? step.words
                                        : QString("%1: %2").arg(step.words, step.points));
    QStringList parts{Text::tr("Feedback on %1").arg(report.book.assignment.heading()) + '\n' +
                          row.markText,
                      row.student.judgement.comment,
                      steps.join('\n'),
                      report.book.assignment.rule(),
                      row.corrections(),
                      resultsOf(row, report),
                      coachingIn(row)};
    parts.removeAll(QString());
    return printable(parts.join("\n\n")).trimmed();
}

QString feedbackPageOf(const StudentReport& row, const Report& report) {
    const Assignment& assignment = report.book.assignment;
    const Grade& grade = row.result->grade();
    const QString body =
        tagged(R"(p class="mark")", row.markText) +
        tagged(R"(blockquote dir="auto")", row.student.judgement.comment) +
        section(Text::tr("How the mark was reached"), workingOf(row, assignment)) +
        section(Text::tr("What the teacher corrected"), tagged("pre", row.corrections())) +
        section(Text::tr("What the coach found"), tagged("pre", coachingIn(row))) +
        typicalLossesOf(grade) +
        section(Text::tr("Results"), barsOf(*row.result, report) +
                                         tagged("pre", resultsOf(row, report)) +
                                         howToRepeat(report)) +
        section(Text::tr("Your code"), codeOf(row.student, assignment));
    return resourceText("reports/feedback.html")
        .arg(row.student.shownName().toHtmlEscaped(), assignment.heading().toHtmlEscaped(), body);
}

} // namespace warren
