#pragma once

#include "core/Scoring.h"

namespace warren::rabbit {

/// For a fox, every catch is as good as another. The charts show when and where it made them.
class CatchScoring final : public Scoring {
public:
    CatchScoring();

    Totals begin(Size size) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    /// The steps that were left at the catch.
    std::optional<int> personalBest(const Outcome& outcome) const override;
    QString describeBest(int best) const override;

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;
};

} // namespace warren::rabbit
