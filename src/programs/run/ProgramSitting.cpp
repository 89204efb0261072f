#include "programs/run/ProgramSitting.h"

#include "core/Text.h"
#include "programs/languages/ProgramError.h"
#include "programs/run/BuildError.h"

#include <numeric>

namespace warren {

namespace {

Played playedBy(const Referee& referee) {
    return {referee.match().outcome(), referee.record().fault, KeptGame(referee.record().moves)};
}

} // namespace

void ProgramSitting::prepare(const Match& match) {
    const Size size = match.briefing(playerSeat).size;
    if (protocol_ && size == size_)
        return;
    protocol_.reset();
    protocol_ = std::make_unique<Protocol>(game_, program_, cancel_);
    size_ = size;
    isUsed_ = false;
    try {
        capacity_ = protocol_->greet(size);
    } catch (const Link::Broken& broken) {
        if (hasStarted_)
            throw;
        if (program_.suspectToolchain)
            program_.suspectToolchain(cancel_);
        const Fault fault = program_.located(broken.fault);
        ProgramError error(ProgramError::Stage::Start,
                           (Text::tr("The program could not start. %1").arg(fault.explained()) +
                            '\n' + startOf(protocol_->takePrinted(), 4000))
                               .trimmed(),
                           fault.file, fault.line);
        error.diagnostics = {{fault.file, fault.line, 0, fault.message, fault.advice}};
        throw ProgramError(error);
    }
    if (capacity_ <= 1 || !mayGroup_)
        protocol_->link().expectLockstep();
    hasStarted_ = true;
}

std::vector<Played> ProgramSitting::playTogether(Matches matches) {
    protocol_->link().allow(gameAllowance);
    std::vector<Played> played(matches.size());
    std::vector<Referee> referees;
    std::vector<int> going(matches.size());
    std::iota(going.begin(), going.end(), 0);
    for (const int slot : going) {
        auto agent = protocol_->start(slot, matches[slot]->briefing(playerSeat));
        referees.push_back(
            game_.referee(std::move(matches[slot]), std::move(agent), {}, Referee::Keeps::Moves));
    }
    while (!going.empty()) {
        for (const int slot : going)
            referees[slot].prompt();
        for (const int slot : going) {
            Referee& referee = referees[slot];
            referee.playRound();
            if (!referee.isFinished())
                continue;
            played[slot] = playedBy(referee);
            protocol_->end(slot);
        }
        std::erase_if(going, [&](int slot) { return referees[slot].isFinished(); });
    }
    isUsed_ = true;
    return played;
}

QList<TracedFile> ProgramSitting::codeIfTraced() const {
    return program_.isTraced() && protocol_ ? protocol_->code() : QList<TracedFile>();
}

Played ProgramSitting::playAlone(const Match& start, Record* record) {
    Played played{start.outcome()};
    std::optional<Referee> referee;
    QList<TracedFile> code;
    try {
        prepare(start);
        protocol_->link().allow(gameAllowance);
        referee.emplace(
            game_.referee(start.clone(), protocol_->start(0, start.briefing(playerSeat)),
                          record != nullptr ? *record : Record(),
                          record != nullptr ? Referee::Keeps::Everything : Referee::Keeps::Moves));
        referee->playOut(cancel_);
        // To a grade this is a plain loss. Someone watching wants to know where the program was.
        if (record != nullptr && !referee->match().isOver() &&
            referee->record().length() >= start.moveLimit())
            protocol_->link().giveUp(Fault::Kind::Limit,
                                     Text::tr("It reached the limit of %1 actions for this board.")
                                         .arg(grouped(start.moveLimit())));
        code = codeIfTraced();
        protocol_->end(0);
        isUsed_ = true;
    } catch (const Link::Broken& broken) {
        played.fault = program_.located(broken.fault);
        if (referee)
            referee->fail(*played.fault);
        code = codeIfTraced();
        protocol_.reset();
        // Breaking before its first move may be the last game's doing, so try it afresh.
        if (isUsed_ && referee && referee->record().moves.empty())
            return playAlone(start, record);
    }
    if (referee)
        played = playedBy(*referee);
    if (record != nullptr) {
        *record = referee ? referee->record() : *record;
        record->fault = played.fault;
        record->code = code;
    }
    return played;
}

void ProgramSitting::playDealt(Size size, int count, const Seeds& seeds, const Sink& sink) {
    play(
        count, [&](int index) { return game_.deal(size, seeds(index)); }, sink);
}

void ProgramSitting::play(int count, const Starts& starts, const Sink& sink) {
    for (int next = 0; next < count;) {
        Matches matches;
        matches.push_back(starts(next));
        std::vector<Played> played;
        try {
            if (mayGroup_)
                prepare(*matches[0]);
            while (mayGroup_ && std::ssize(matches) < std::min(capacity_, count - next)) {
                auto match = starts(next + static_cast<int>(matches.size()));
                if (match->briefing(playerSeat).size != size_)
                    break;
                matches.push_back(std::move(match));
            }
            played = matches.size() > 1 ? playTogether(std::move(matches))
                                        : std::vector{playAlone(*matches[0], nullptr)};
        } catch (const Link::Broken&) {
            // A group shares one game's limits. To learn whose fault this was, play them singly.
            protocol_.reset();
            mayGroup_ = false;
        }
        for (Played& game : played) {
            ++next;
            if (!sink(std::move(game)))
                return;
        }
    }
}

Record ProgramSitting::record(const Match& start, const Record& blank) {
    Record record = blank;
    playAlone(start, &record);
    return record;
}

} // namespace warren
