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

/// Names the points that the student could have earned from the rubric, and did not.
QString unappliedItemsOf(const StudentReport& row, const Assignment& assignment) {
    const Review& review = row.student.judgement.review;
    QStringList missed;
    for (const Rubric::Item& item : assignment.scheme.rubric.items)
        if (review.isRubricFinished && item.points > 0 && !review.rubricItems.contains(item.id))
            missed << QString("%1 (%2)").arg(item.text, signedPointsText(item.points));
    return missed.isEmpty() ? QString()
                            : Text::tr("Not given from the rubric: %1.").arg(missed.join("; "));
}

QString workingOf(const StudentReport& row, const Assignment& assignment) {
    QString rows;
    for (const MarkSum::Line& line : row.sum.lines())
        rows += "<tr>" + tagged("th", line.words) + tagged("td", row.sum.pointsOf(line)) + "</tr>";
    if (row.mark && row.sum.lines().size() > 1)
        rows += R"(<tr class="total">)" + tagged("th", Text::tr("Mark")) +
                tagged("td", pointsText(*row.mark)) + "</tr>";
    return rows.isEmpty() ? QString()
                          : R"(<table class="working">)" + rows + "</table>" +
                                tagged(R"(p class="faint")", assignment.rule()) +
                                tagged(R"(p class="faint")", unappliedItemsOf(row, assignment));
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

QString listingOf(const SourceFile& file, const StudentReport& row) {
    const QStringList lines = file.text.chopped(file.text.endsWith('\n') ? 1 : 0).split('\n');
    const auto count = static_cast<int>(lines.size());
    QString html;
    for (int number = 1; number <= count; ++number) {
        QString remarks;
        QString style;
        for (const SourceNote& note : row.result->notes) {
            if (note.file == file.path && note.line == number) {
                remarks += tagged("em", note.message).trimmed();
                style = R"( class="failed")";
            }
        }
        for (const LineComment& comment : row.student.judgement.review.comments) {
            if (comment.file != file.path || number < std::min(comment.first, count) ||
                number > comment.last)
                continue;
            style = style.isEmpty() ? R"( class="commented")" : style;
            if (number == std::min(comment.last, count))
                remarks += tagged(R"(aside dir="auto")", comment.text).trimmed();
        }
        html +=
            "<li" + style + '>' + printable(lines[number - 1]).toHtmlEscaped() + remarks + "</li>";
    }
    return tagged("h3", file.path) + R"(<ol class="code">)" + html + "</ol>\n";
}

/// Lists the files that were graded, and any other file that the teacher commented on.
QString codeOf(const StudentReport& row, const Assignment& assignment) {
    const Student& student = row.student;
    QList<SourceFile> files = assignment.findWork(student.corrected(), student.judgement.file)
                                  .source.value_or(Source())
                                  .files;
    for (const SourceFile& file : student.readableFiles())
        if (student.judgement.review.hasCommentOn(file.path) &&
            std::ranges::count(files, file.path, &SourceFile::path) == 0)
            files.append(file);
    QString html;
    for (const SourceFile& file : std::as_const(files))
        html += listingOf(file, row);
    return html;
}

QString lineCommentsOf(const Student& student) {
    QStringList lines;
    for (const LineComment& comment : student.judgement.review.comments)
        lines << QString("%1, %2: %3").arg(comment.file, comment.linesText(), comment.text);
    return lines.join('\n');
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
    QStringList parts{Text::tr("Feedback on %1").arg(report.book.assignment.heading()) + '\n' +
                          row.markText,
                      row.student.judgement.comment,
                      row.sum.texts().join('\n'),
                      report.book.assignment.rule(),
                      unappliedItemsOf(row, report.book.assignment),
                      lineCommentsOf(row.student),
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
        section(Text::tr("Your code"), codeOf(row, assignment));
    return resourceText("reports/feedback.html")
        .arg(row.student.shownName().toHtmlEscaped(), assignment.heading().toHtmlEscaped(), body);
}

} // namespace warren
