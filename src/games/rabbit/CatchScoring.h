#pragma once

#include "core/Scoring.h"

namespace warren::rabbit {

/// Scores a fox. All catches are equally good; the charts show when and where they happened.
class CatchScoring final : public Scoring {
public:
    CatchScoring();

    Totals begin(Size size) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    /// Returns the number of steps that were left at the catch.
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::rabbit
