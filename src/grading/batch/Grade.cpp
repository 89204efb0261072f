#include "grading/batch/Grade.h"

#include "core/Text.h"

namespace warren {

Grade::Grade(const Batch& batch, QString player)
    : Totals(batch.begin()), batch(batch), player(std::move(player)), causes(faultCause() + 1) {
    if (batch.efficiency != Batch::Efficiency::None)
        efficiency = 0;
}

void Grade::add(const PlayedGame& played) {
    const Outcome& outcome = played.outcome;
    const qint64 index = games;
    scoring().add(*this, outcome, played.fault.has_value());
    if (efficiency)
        *efficiency += played.efficiency;
    if (const auto& fault = played.opponentFault) {
        ++forfeits.faultKinds[static_cast<std::size_t>(fault->kind)];
        // Where a program is interrupted varies from run to run.
        if (forfeits.games++ == 0)
            forfeits.first = fault->kind == Fault::Kind::Error ? fault->text() : fault->message;
    }
    if (outcome.won)
        return;
    if (played.fault) {
        ++faults;
        ++faultKinds[static_cast<std::size_t>(played.fault->kind)];
    }
    const int cause = played.fault ? faultCause() : outcome.cause;
    if (++causes[cause] <= lossesKept)
        losses.push_back({index, outcome.steps, cause, played.fault, played.kept});
}

bool isHopeless(const std::array<qint64, 4>& faultKinds, qint64 games) {
    const auto count = [&](Fault::Kind kind) { return faultKinds[static_cast<std::size_t>(kind)]; };
    // A timeout costs seconds, and starting a program again a tenth of one.
    return count(Fault::Kind::Timeout) > 3 + games / 500 ||
           count(Fault::Kind::Crash) + count(Fault::Kind::Flood) > 25 + games / 10;
}

bool Grade::isHopeless() const {
    return faults > 0 && warren::isHopeless(faultKinds, games);
}

bool Grade::isStopped() const {
    return unplayed > 0 || isHopeless() || forfeits.unplayed > 0 ||
           (forfeits.games > 0 && warren::isHopeless(forfeits.faultKinds, games));
}

QString Grade::causeName(int cause) const {
    return scoring().terms().causes.value(cause, Text::tr("The program failed"));
}

std::optional<Record> Grade::recordOf(qint64 index, const PackedMoves& kept,
                                      const std::optional<Fault>& fault) const {
    if (!kept.isKept())
        return std::nullopt;
    return Record{.board = batch.boardOf(index),
                  .player = info().playerNamed(player),
                  .moves = kept.moves(),
                  .fault = fault,
                  .opponent = batch.opponent};
}

bool Grade::failsAtOtherSizes() const {
    return std::ranges::any_of(checks, [&](const SizeCheck& check) {
        return check.faults > 0 && wilsonInterval(check.faults, check.games).low > 5 * mean(faults);
    });
}

bool Grade::breaksAtOtherSizes() const {
    return failsAtOtherSizes() || std::ranges::any_of(checks, [&](const SizeCheck& check) {
               return wilsonInterval(check.wins, check.games).high < interval().low / 3;
           });
}

void Comparison::add(qint64 index, const PlayedGame& graded, const Outcome& others) {
    const int advantage = other.scoring().advantage(graded.outcome, others);
    if (advantage == 0 || ++(advantage > 0 ? gained : lost) > Grade::lossesKept)
        return;
    (advantage > 0 ? gainedGames : lostGames).push_back(index);
    listed.emplace(index, graded);
}

std::optional<Record> ComparedGrade::listedGame(const QString& id) const {
    for (const Loss& loss : grade.losses)
        if (grade.batch.idOf(loss.index) == id)
            return grade.recordOf(loss.index, loss.kept, loss.fault);
    if (comparison)
        for (const auto& [index, played] : comparison->listed)
            if (grade.batch.idOf(index) == id)
                return grade.recordOf(index, played.kept, played.fault);
    return std::nullopt;
}

} // namespace warren
