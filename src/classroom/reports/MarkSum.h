#pragma once

#include "classroom/markbook/Lateness.h"

namespace warren {

/// The sum that leads to one student's mark. The points of its lines always add up to total().
class MarkSum {
public:
    struct Line {
        QString words;
        std::optional<double> points = {}; ///< Is nullopt for a line that only explains.
    };

    /// Sums the automatic part, the rubric, deductions and lateness. The sum has no total if the
    /// automatic part is not known.
    static MarkSum of(const Result& result, const Judgement& judgement, const Lateness& lateness,
                      const MarkScheme& scheme);

    void explain(const QString& words) { lines_.append({words}); }
    /// Adds the line that brings the total to `mark`.
    void bringTo(double mark, const QString& words);

    const QList<Line>& lines() const { return lines_; }
    std::optional<double> total() const { return total_; }
    /// Returns a line's points as text. Only the first figure has no sign.
    QString pointsOf(const Line& line) const;
    /// Returns each line as "words: points".
    QStringList texts() const;

private:
    void add(const QString& words, double points);
    void addRubric(const Rubric& rubric, const Review& review);
    void addLateness(const Judgement& judgement, const Lateness& lateness,
                     const MarkScheme& scheme);

    QList<Line> lines_;
    std::optional<double> total_;
};

} // namespace warren
