#include "grading/coach/Trials.h"

#include "programs/run/ProcessChannel.h"
#include "programs/run/RefereedGameRunner.h"

#include <QDir>
#include <QScopeGuard>

#include <numeric>

namespace warren {
namespace {

/// Asks the program for each move, so that its memory stays up to date, and replaces some of them.
class OverruledAgent final : public Agent {
public:
    OverruledAgent(std::unique_ptr<Agent> program, const Coaching& coaching, MoveChange change)
        : program_(std::move(program)), coaching_(coaching), change_(change) {}

    void prompt(const Observation& observation) override { program_->prompt(observation); }

    Answer answer(const Observation& observation) override {
        Answer answer = program_->answer(observation);
        if (auto* move = std::get_if<Move>(&answer);
            move != nullptr &&
            coaching_.situationOf(observation, *move).behaviour == change_.behaviour)
            move->action = coaching_.alternatives(observation)[change_.alternative];
        return answer;
    }

private:
    std::unique_ptr<Agent> program_;
    const Coaching& coaching_;
    MoveChange change_;
};

class OverruledSource final : public AgentSource {
public:
    OverruledSource(std::unique_ptr<AgentSource> program, const Coaching& coaching,
                    MoveChange change)
        : program_(std::move(program)), coaching_(coaching), change_(change) {}

    int prepare(Size size) override { return program_->prepare(size); }
    void expectLockstep() override { program_->expectLockstep(); }
    void resetLimits() override { program_->resetLimits(); }
    std::unique_ptr<Agent> start(int slot, const Match& match) override {
        return std::make_unique<OverruledAgent>(program_->start(slot, match), coaching_, change_);
    }
    void end(int slot) override { program_->end(slot); }
    bool stopProcess() override { return program_->stopProcess(); }

private:
    std::unique_ptr<AgentSource> program_;
    const Coaching& coaching_;
    MoveChange change_;
};

} // namespace

Trials::Games gamesFrom(qint64 first, qint64 count) {
    Trials::Games games(count);
    std::iota(games.begin(), games.end(), first);
    return games;
}

const Source* Trials::tracedSource() const {
    const Source* source = player_.program()->source.get();
    return source != nullptr && supportFor(source->language).facts().tracesLines ? source : nullptr;
}

QList<PlayedGame> Trials::playWith(std::unique_ptr<AgentSource> player, const Games& games) const {
    RefereedGameRunner::AgentSources sources;
    sources.push_back(std::move(player));
    if (opponent_)
        sources.push_back(opponent_->agentSource(opponentSeat, cancel_));
    RefereedGameRunner runner(*batch_.game, std::move(sources), cancel_);
    QList<PlayedGame> played;
    batch_.play(
        runner, static_cast<int>(games.size()), [&](int index) { return games[index]; },
        [&](PlayedGame game) {
            const bool goesOn = !game.fault || game.fault->kind == Fault::Kind::Error;
            played.append(std::move(game));
            return goesOn;
        });
    return played;
}

QList<PlayedGame> Trials::play(const Games& games) const {
    return playWith(player_.agentSource(playerSeat, cancel_), games);
}

QList<PlayedGame> Trials::play(const Games& games, const Change& change, qint64 seconds) const try {
    const QList<PlayedGame> played =
        std::visit([&](const auto& each) { return playChanged(games, each, seconds); }, change);
    return played.size() == games.size() ? played : QList<PlayedGame>();
} catch (const ProgramError& error) {
    if (error.stage == ProgramError::Stage::Machine)
        throw;
    return {};
}

QList<PlayedGame> Trials::playChanged(const Games& games, const MoveChange& change,
                                      qint64 /*seconds*/) const {
    return playWith(std::make_unique<OverruledSource>(player_.agentSource(playerSeat, cancel_),
                                                      *batch_.game->coaching(), change),
                    games);
}

QList<PlayedGame> Trials::playChanged(const Games& games, const CodeChange& change,
                                      qint64 seconds) const {
    const Source& source = *tracedSource();
    const Recipe recipe =
        supportFor(source.language)
            .recipeForChange(source, change.appliedTo(source), Toolchain::find(source.language));
    Program program = Program::build(recipe, player_.program()->launch.sandbox != nullptr, cancel_,
                                     Program::Cache::Bypass);
    const auto discard =
        qScopeGuard([folder = program.launch.folder] { QDir(folder).removeRecursively(); });
    program.budget = std::make_shared<Budget>();
    program.budget->seconds = seconds;
    const ComputerPlayer changed(*batch_.game, player_.name(), program);
    return playWith(changed.agentSource(playerSeat, cancel_), games);
}

void Trials::trace(const Games& games,
                   const std::function<bool(qint64, const Record&)>& visit) const {
    const Tracing tracing = tracedSource() != nullptr ? Tracing::On : Tracing::Off;
    const ComputerPlayer player =
        (tracing == Tracing::On ? player_.recordingFrom(Program::onlyWhichLinesRan, cancel_)
                                : player_)
            .facing(opponent_);
    const auto runner = player.makeRunner(cancel_, tracing);
    for (const qint64 game : games)
        if (!visit(game, runner->record(*batch_.deal(game), recordOf(game, {}))))
            return;
}

Record Trials::recordOf(qint64 game, const std::vector<Move>& moves) const {
    return {.board = batch_.boardOf(game),
            .player = player_.id(),
            .moves = moves,
            .opponent = player_.facing(opponent_).opponent()};
}

} // namespace warren
