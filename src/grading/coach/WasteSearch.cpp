#include "grading/coach/WasteSearch.h"

#include "core/Text.h"
#include "grading/coach/Coverage.h"

namespace warren {
namespace {

/// The waste of one line, or of one behaviour if lines are not traced.
struct WasteTotal {
    struct Part {
        qint64 amount = 0;
        CoachFinding example;
    };

    qint64 amount = 0;
    std::set<qint64> games;
    std::map<Situation, Part> parts;
};

void addExample(CoachFinding& example, const Record& record, const Coaching::Waste& waste) {
    if (example.examples.isEmpty()) {
        example.played = {record.board, record.player, record.moves};
        example.other = example.played;
        example.other.moves.erase(example.other.moves.begin() + waste.firstMove,
                                  example.other.moves.begin() + waste.lastMove + 1);
        example.move = waste.lastMove;
    }
    if (example.examples.size() < 3 && !example.examples.contains(record.board.id))
        example.examples.append(record.board.id);
}

} // namespace

QString verdictOnFailure(const Fault& fault, const Board& board) {
    return Text::tr("Your program fails in the game %1, so the coach cannot judge its moves yet. "
                    "Fix this first: %2")
        .arg(board.id, fault.explained());
}

CoachReport findWaste(const Trials& trials, const CoachOptions& options) {
    // A player that wanders takes thousands of moves a game, and its first games show enough.
    constexpr qint64 mostMoves = 100'000;
    const Batch& batch = trials.batch();
    const Coaching& coaching = *batch.game->coaching();
    CoachReport report;
    Coverage coverage(*batch.game);
    std::map<std::tuple<QString, int, int>, WasteTotal> totals;
    qint64 moves = 0;
    trials.trace(gamesFrom(0, batch.games), [&](qint64 game, const Record& record) {
        const auto match = batch.deal(game);
        coverage.add(*match, record);
        for (const Coaching::Waste& waste : coaching.wasteIn(*match, record.moves)) {
            const SourceLine place = record.traces.value(waste.lastMove).returned;
            // The trace of a very long game ends early, and the later waste then has no line.
            if (place.line == 0 && trials.tracedSource() != nullptr)
                continue;
            WasteTotal& total =
                totals[{place.file, place.line, place.line == 0 ? waste.situation.behaviour : 0}];
            total.amount += waste.amount;
            total.games.insert(game);
            total.parts[waste.situation].amount += waste.amount;
            addExample(total.parts[waste.situation].example, record, waste);
        }
        for (const Move& move : record.moves)
            match->apply(move.action);
        ++report.games;
        report.wins += match->outcome().won ? 1 : 0;
        moves += record.length();
        if (record.fault && record.fault->kind != Fault::Kind::Limit)
            report.verdict = verdictOnFailure(*record.fault, record.board);
        if (options.progress)
            options.progress(report, std::max(static_cast<double>(report.games) /
                                                  static_cast<double>(batch.games),
                                              static_cast<double>(moves) / mostMoves));
        return report.verdict.isEmpty() && moves < mostMoves;
    });
    if (!report.verdict.isEmpty())
        return report;

    std::multimap<qint64, CoachFinding, std::greater<>> byAmount;
    for (const auto& [key, total] : totals) {
        const auto& [situation, part] = *std::ranges::max_element(
            total.parts, {}, [](const auto& each) { return each.second.amount; });
        CoachFinding finding = part.example;
        std::tie(finding.file, finding.line, std::ignore) = key;
        finding.summary = sentenceOf(coaching, situation);
        finding.behaviour = coaching.describeBehaviour(situation.behaviour);
        finding.gain = static_cast<double>(total.games.size()) / static_cast<double>(report.games);
        finding.evidence = Text::tr("This wasted %1, in %2 of %3 games.")
                               .arg(coaching.describeWaste(total.amount),
                                    grouped(std::ssize(total.games)), grouped(report.games));
        byAmount.emplace(total.amount, finding);
    }
    QList<CoachFinding> ranked;
    for (const auto& [amount, finding] : byAmount)
        ranked.append(finding);
    report.setFindings(ranked);
    report.notes = coverage.notes();
    if (report.games < batch.games)
        report.notes << Text::tr(
                            "Your player used %1 moves in %2 games, so the coach played no more.")
                            .arg(grouped(moves), grouped(report.games));
    report.lines = coverage.lineCounts();
    if (report.findings.isEmpty())
        report.verdict = Text::tr("The coach found no move that was certainly wasted.");
    return report;
}

} // namespace warren
