#pragma once

#include "core/Scoring.h"

namespace warren::demon {

/// Scores Demon Hunt: the lower the cost, the better.
class SearchScoring final : public Scoring {
public:
    SearchScoring();

    int spent(const Outcome& outcome) const override { return outcome.figure; }
    Totals begin(Size size) const override;
    QString againstBest(const Totals& own, const Totals* best) const override;
    QMap<QString, qint64> columns(const Totals& own, const Totals* best) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    QString describeMean(const Totals& totals) const override;
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::demon
