#include "programs/run/RefereedGameRunner.h"

#include "programs/run/ProcessChannel.h"

#include <numeric>

namespace warren {
namespace {

PlayedGame playedBy(const Referee& referee) {
    const Record& record = referee.record();
    return {.outcome = referee.match().outcome(),
            .fault = record.fault,
            .kept = PackedMoves(record.moves),
            .opponentFault = record.opponentFault};
}

Size boardSizeOf(const Match& match) {
    return match.briefing(playerSeat).size;
}

} // namespace

int RefereedGameRunner::prepare(const Match& match) {
    int capacity = mayGroup_ ? AgentSource::maxConcurrentGames : 1;
    for (const auto& agentSource : agentSources_)
        capacity = std::min(capacity, agentSource->prepare(boardSizeOf(match)));
    for (const auto& agentSource : agentSources_) {
        if (capacity == 1)
            agentSource->expectLockstep();
        agentSource->resetLimits();
    }
    return capacity;
}

Referee RefereedGameRunner::begin(int slot, std::unique_ptr<Match> match, const Record* blank) {
    auto player = agentSources_[playerSeat]->start(slot, *match);
    auto opponent =
        agentSources_.size() > 1 ? agentSources_[opponentSeat]->start(slot, *match) : nullptr;
    return game_.referee(std::move(match), std::move(player), blank != nullptr ? *blank : Record(),
                         blank != nullptr ? Referee::Keeps::Everything : Referee::Keeps::Moves,
                         std::move(opponent));
}

std::vector<PlayedGame> RefereedGameRunner::playTogether(Matches matches) {
    std::vector<PlayedGame> played(matches.size());
    std::vector<Referee> referees;
    referees.reserve(matches.size());
    std::vector<int> going(matches.size());
    std::iota(going.begin(), going.end(), 0);
    for (const int slot : going)
        referees.push_back(begin(slot, std::move(matches[slot]), nullptr));
    while (!going.empty()) {
        cancel_.check();
        for (const int slot : going)
            referees[slot].prompt();
        for (const int slot : going) {
            Referee& referee = referees[slot];
            referee.step();
            if (!referee.isFinished())
                continue;
            played[slot] = playedBy(referee);
            for (const auto& agentSource : agentSources_)
                agentSource->end(slot);
        }
        std::erase_if(going, [&](int slot) { return referees[slot].isFinished(); });
    }
    return played;
}

PlayedGame RefereedGameRunner::playAlone(const Match& start, Record* blank) {
    AgentSource& player = *agentSources_[playerSeat];
    Referee referee = begin(0, start.clone(), blank);
    const Match& match = referee.match();
    AgentSource* broken = nullptr;
    int movesBefore = 0;
    try {
        referee.playOut(cancel_);
        // The move limit is a plain loss in a grade, but a recorded game shows the program's line.
        if (blank != nullptr && !match.isOver() && match.seatToMove() == playerSeat &&
            referee.record().length() >= start.moveLimit())
            player.stopAtLimit(start.moveLimit());
    } catch (const ProcessChannel::Broken& breakage) {
        broken = agentSources_[match.seatToMove()].get();
        movesBefore = referee.record().length();
        referee.fail(broken->located(breakage.fault));
    }
    const QList<TracedFile> code = player.code();
    const bool wasUsed = broken != nullptr && broken->stopProcess();
    for (const auto& agentSource : agentSources_)
        agentSource->end(0);
    // The previous game may have caused a failure before the first move, so retry in a new process.
    if (wasUsed && movesBefore < std::max<qsizetype>(1, game_.info().seats.size())) {
        prepare(start);
        return playAlone(start, blank);
    }
    if (blank != nullptr) {
        *blank = referee.record();
        blank->code = code;
    }
    return playedBy(referee);
}

void RefereedGameRunner::playGenerated(Size size, int count, const Seeds& seeds, const Sink& sink) {
    const auto deal = [&](int index) { return game_.deal(size, seeds(index)); };
    play(count, deal, sink);
}

void RefereedGameRunner::play(int count, const Starts& starts, const Sink& sink) {
    for (int next = 0; next < count;) {
        Matches matches;
        matches.push_back(starts(next));
        const int most = std::min(prepare(*matches[0]), count - next);
        while (std::ssize(matches) < most) {
            auto match = starts(next + static_cast<int>(matches.size()));
            if (boardSizeOf(*match) != boardSizeOf(*matches[0]))
                break;
            matches.push_back(std::move(match));
        }
        std::vector<PlayedGame> played;
        try {
            played = matches.size() > 1 ? playTogether(std::move(matches))
                                        : std::vector{playAlone(*matches[0], nullptr)};
        } catch (const ProcessChannel::Broken&) {
            // A group shares one game's limits, so replay each game alone to find the culprit.
            for (const auto& agentSource : agentSources_)
                agentSource->stopProcess();
            mayGroup_ = false;
        }
        for (PlayedGame& game : played) {
            ++next;
            if (!sink(std::move(game)))
                return;
        }
    }
}

Record RefereedGameRunner::record(const Match& start, const Record& blank) {
    Record record = blank;
    prepare(start);
    playAlone(start, &record);
    return record;
}

} // namespace warren
