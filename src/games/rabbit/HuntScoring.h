#pragma once

#include "core/Scoring.h"
#include "games/rabbit/Field.h"

namespace warren::rabbit {

/// Scores a rabbit. All escapes are equally good; the charts show when and where it was caught.
class HuntScoring final : public Scoring {
public:
    explicit HuntScoring(Rules rules);

    Totals begin(Size size) const override;
    Plot plot(const Totals& own, const Totals* other) const override;
    std::optional<int> personalBest(const Outcome& outcome) const override { return outcome.steps; }
    QString describeBest(int best) const override;

private:
    void chart(Totals& totals, const Outcome& outcome, bool hasFailed) const override;

    Rules rules_;
};

} // namespace warren::rabbit
