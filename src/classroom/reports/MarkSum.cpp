#include "classroom/reports/MarkSum.h"

namespace warren {

MarkSum MarkSum::of(const Result& result, const Judgement& judgement, const Lateness& lateness,
                    const MarkScheme& scheme) {
    const Review& review = judgement.review;
    MarkSum sum;
    if (const auto earned = markOf(result, scheme))
        sum.add(result.headline(), *earned);
    if (review.overturn) {
        const double points = toCents(review.overturn->share * scheme.automaticPoints());
        sum.bringTo(points, Text::tr("The teacher made the automatic part %1. %2")
                                .arg(pointsText(points), review.overturn->reason));
    }
    if (!sum.total_)
        return sum;
    sum.addRubric(scheme.rubric, review);
    const QString corrected =
        Text::tr("Corrected by the teacher. As it was handed in: %1").arg(judgement.uncorrected);
    if (judgement.deduction > 0)
        sum.add(judgement.corrections.isEmpty() ? Text::tr("Taken off by the teacher") : corrected,
                -judgement.deduction);
    else if (!judgement.corrections.isEmpty())
        sum.explain(corrected);
    if (const double highest = toCents(scheme.highestMark()); sum.total_ > highest)
        sum.bringTo(highest, Text::tr("No mark is above %1").arg(pointsText(highest)));
    sum.addLateness(judgement, lateness, scheme);
    if (sum.total_ < 0)
        sum.bringTo(0, Text::tr("No mark is below 0"));
    return sum;
}

void MarkSum::addRubric(const Rubric& rubric, const Review& review) {
    double added = 0;
    for (const Rubric::Item& item : rubric.items) {
        if (!review.rubricItems.contains(item.id))
            continue;
        add(item.text, item.points);
        added += std::max(0.0, item.points);
    }
    if (rubric.points > 0 && toCents(added) > rubric.points)
        add(Text::tr("The rubric's items add at most %1").arg(pointsText(rubric.points)),
            rubric.points - added);
}

void MarkSum::addLateness(const Judgement& judgement, const Lateness& lateness,
                          const MarkScheme& scheme) {
    if (lateness.hasExtension)
        explain(judgement.extension > 0
                    ? Text::tr("Extension, in days: %1").arg(judgement.extension)
                    : Text::tr("An extension was given"));
    if (scheme.latePenalty > 0 && scheme.isPenaltyBySystem && lateness.isLate)
        explain(Text::tr("Late. The learning system takes off the penalty"));
    if (const int days = lateness.daysCharged; days > 0 && scheme.penalisesLateness())
        add((days == 1 ? Text::tr("Late by %1 day, at %2% a day")
                       : Text::tr("Late by %1 days, at %2% a day"))
                .arg(days)
                .arg(scheme.latePenalty),
            -std::round(scheme.points * scheme.latePenalty * days) / 100);
}

void MarkSum::add(const QString& words, double points) {
    lines_.append({words, toCents(points)});
    // Adding 0.0 turns a negative zero, which would be printed with its sign, into a plain zero.
    total_ = toCents(total_.value_or(0) + toCents(points)) + 0.0;
}

void MarkSum::bringTo(double mark, const QString& words) {
    add(words, toCents(mark) - total_.value_or(0));
}

QString MarkSum::pointsOf(const Line& line) const {
    return !line.points                  ? QString()
           : &line == lines_.constData() ? pointsText(*line.points)
                                         : signedPointsText(*line.points);
}

QStringList MarkSum::texts() const {
    static const QRegularExpression fullStop(R"(\.$)");
    QStringList all;
    for (const Line& line : lines_)
        all << (line.points
                    ? QString("%1: %2").arg(QString(line.words).remove(fullStop), pointsOf(line))
                    : line.words);
    return all;
}

} // namespace warren
