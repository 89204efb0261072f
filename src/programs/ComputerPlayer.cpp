#include "programs/ComputerPlayer.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/ToolchainCheck.h"
#include "programs/find/Work.h"
#include "programs/run/ProgramAgentSource.h"
#include "programs/run/RefereedGameRunner.h"

#include <QFileInfo>

#include <mutex>

namespace warren {
namespace {

/// Plays a built-in player against the default opponent. Batches skip the Referee, for speed.
class BuiltInGameRunner final : public GameRunner {
public:
    BuiltInGameRunner(const GameType& game, int player, const Cancel& cancel)
        : game_(game), player_(player), cancel_(cancel) {}

    void play(int count, const Starts& starts, const Sink& sink) override {
        for (int index = 0; index < count; ++index) {
            cancel_.check();
            if (!sink({game_.playBuiltIn(player_, starts(index))}))
                return;
        }
    }

    void playGenerated(Size size, int count, const Seeds& seeds, const Sink& sink) override {
        for (int index = 0; index < count; ++index) {
            cancel_.check();
            if (!sink({game_.playGenerated(player_, size, seeds(index))}))
                return;
        }
    }

    Record record(const Match& start, const Record& blank) override {
        Referee referee = game_.referee(start.clone(), game_.builtIn(player_, start), blank);
        referee.playOut(cancel_);
        return referee.record();
    }

private:
    const GameType& game_;
    int player_;
    const Cancel& cancel_;
};

bool isSameGame(const Record& one, const Record& other) {
    const auto failed = [](const Record& record) {
        return record.fault && record.fault->kind != Fault::Kind::Limit;
    };
    return one.moves == other.moves && failed(one) == failed(other);
}

/// Returns `game` with the traces from `traced`, up to the first move at which the two differ.
Record withTracesOf(const Record& traced, Record game, const QString& cutNotice) {
    const auto agreed = std::ranges::mismatch(game.moves, traced.moves).in1 - game.moves.begin();
    game.code = traced.code;
    game.traces = traced.traces;
    game.traces.erase(game.traces.lowerBound(static_cast<int>(agreed)), game.traces.end());
    if (!game.traces.isEmpty())
        game.traces.last().cuts.append(cutNotice);
    return game;
}

} // namespace

/// A program's plain and traced builds, each made once by whichever thread first needs it.
class ComputerPlayer::Builds {
public:
    using Make = std::function<Program(Tracing, const Cancel&)>;

    struct Build {
        std::optional<Program> program;
        std::atomic<bool> hasStarted = false;
    };

    Builds(Make make, Tracing first, const Cancel& cancel)
        : make_(std::move(make)), first_(&*get(first, cancel).program) {}

    const Program* first() const { return first_; }

    Build& get(Tracing tracing, const Cancel& cancel) {
        const std::lock_guard lock(mutex_);
        Build& build = builds_[static_cast<int>(tracing)];
        if (!build.program) {
            const Program made = make_(tracing, cancel);
            build.program = tracing == Tracing::On && !made.isTraced() ? made.traced() : made;
        }
        return build;
    }

private:
    std::mutex mutex_;
    std::array<Build, 2> builds_;
    Make make_;
    const Program* first_;
};

ComputerPlayer::ComputerPlayer(const GameType& game, int builtIn)
    : game_(&game), name_(game.info().players[builtIn]), builtIn_(builtIn) {}

ComputerPlayer::ComputerPlayer(const GameType& game, QString name, std::shared_ptr<Builds> builds)
    : game_(&game), name_(std::move(name)), builds_(std::move(builds)) {}

ComputerPlayer::ComputerPlayer(const GameType& game, QString name, Program program)
    : ComputerPlayer(game, std::move(name),
                     std::make_shared<Builds>(
                         [program = std::move(program)](Tracing, const Cancel&) { return program; },
                         Tracing::Off, Cancel())) {}

ComputerPlayer ComputerPlayer::named(const GameType& game, const QString& name, bool confined,
                                     const Cancel& cancel, Tracing first) {
    const QStringList& players = game.info().players;
    if (players.contains(name.toLower()))
        return {game, static_cast<int>(players.indexOf(name.toLower()))};
    const QFileInfo file(name);
    if (!file.exists())
        throw InputError(
            Text::tr("\"%1\" is neither a program's file nor a built-in player of %2 (%3).")
                .arg(excerpt(name, 200), game.info().title, players.join(", ")));
    if (const bool holdsFiles = file.isDir() || Unpacker::isArchive(name);
        holdsFiles || languageOfFile(name)) {
        const FoundPlayer pick = findPlayerAt(name, &game, cancel);
        if (!pick.source)
            throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
        ComputerPlayer player = built(game, holdsFiles ? pick.source->files[0].path : name,
                                      *pick.source, confined, cancel, {}, first);
        player.whyPicked_ = pick.why;
        return player;
    }
    if (file.isExecutable())
        return {game, name, Program::fromExecutable(name, game, confined)};
    throw InputError(
        Text::tr("%1 is not a program. Give a .java, .py or .cpp file, or an executable.")
            .arg(name));
}

ComputerPlayer ComputerPlayer::built(const GameType& game, const QString& name,
                                     const Source& source, bool confined, const Cancel& cancel,
                                     std::shared_ptr<Budget> budget, Tracing first) {
    const auto make = [&game, source, confined, budget = std::move(budget)](Tracing tracing,
                                                                            const Cancel& stop) {
        const LanguageSupport& language = supportFor(source.language);
        Recipe recipe = language.recipeFor(source, Toolchain::find(source.language), tracing);
        recipe.hints = source.game->info().kit.removedMembers;
        recipe.fallbackLines = FallbackLines::of(source, recipe.mainFile);
        Program program = buildChecked(recipe, confined, stop);
        // If the language lacks the game's own kit, a related game's kit is used for that game.
        program.writtenFor = (language.has(game.info().kit) ? *source.game : game).info().name;
        program.source = std::make_shared<const Source>(source);
        program.budget = budget;
        return program;
    };
    return {game, name, std::make_shared<Builds>(make, first, cancel)};
}

const GameType& otherSideOf(const GameType& game) {
    if (game.otherSide() == nullptr)
        throw InputError(Text::tr("%1 has no choice of opponent.").arg(game.info().title));
    return *game.otherSide();
}

ComputerPlayer ComputerPlayer::opponentNamed(const GameType& game, const QString& name,
                                             bool confined, const Cancel& cancel) {
    try {
        return named(otherSideOf(game), name, confined, cancel);
    } catch (const ProgramError& error) {
        throw OpponentError(error);
    }
}

ComputerPlayer ComputerPlayer::facing(const std::optional<ComputerPlayer>& opponent) const {
    if (opponent && &opponent->game() != game_->otherSide())
        throw std::logic_error("An opponent must be a player of the other side");
    const bool isUsual =
        !opponent || opponent->id() == PlayerId::builtIn(game_->info().defaultOpponent);
    ComputerPlayer copy = *this;
    copy.opponent_ = isUsual ? nullptr : std::make_shared<const ComputerPlayer>(*opponent);
    return copy;
}

std::optional<PlayerId> ComputerPlayer::opponent() const {
    return opponent_ ? std::optional(opponent_->id()) : std::nullopt;
}

const Program* ComputerPlayer::program() const {
    return builds_ ? builds_->first() : nullptr;
}

ComputerPlayer ComputerPlayer::withFixedGame(Record fixed) const {
    ComputerPlayer copy = *this;
    fixed.player = id();
    copy.fixedGame_ = std::make_shared<const Record>(std::move(fixed));
    return copy;
}

ComputerPlayer ComputerPlayer::recordingFrom(int decision, const Cancel& cancel) const {
    if (!builds_)
        return *this;
    const auto make = [builds = builds_, decision](Tracing tracing, const Cancel& stop) {
        const Program program = builds->get(tracing, stop).program.value_or(Program());
        return tracing == Tracing::On ? program.traced(decision) : program;
    };
    ComputerPlayer copy = *this;
    copy.builds_ = std::make_shared<Builds>(make, Tracing::On, cancel);
    return copy;
}

ComputerPlayer ComputerPlayer::best(const GameType& game) {
    return {game, game.info().bestPlayer()};
}

std::unique_ptr<AgentSource> ComputerPlayer::agentSource(Seat seat, const Cancel& cancel,
                                                         Tracing tracing) const {
    if (!builds_)
        return std::make_unique<BuiltInAgentSource>(*game_, builtIn_);
    auto& [program, hasStarted] = builds_->get(tracing, cancel);
    return std::make_unique<ProgramAgentSource>(*game_, seat, *program, hasStarted, cancel);
}

std::unique_ptr<GameRunner> ComputerPlayer::makeRunner(const Cancel& cancel,
                                                       Tracing tracing) const {
    if (!builds_ && !opponent_)
        return std::make_unique<BuiltInGameRunner>(*game_, builtIn_, cancel);
    RefereedGameRunner::AgentSources agentSources;
    agentSources.push_back(agentSource(playerSeat, cancel, tracing));
    if (opponent_)
        agentSources.push_back(opponent_->agentSource(opponentSeat, cancel));
    return std::make_unique<RefereedGameRunner>(*game_, std::move(agentSources), cancel);
}

Record ComputerPlayer::play(const Board& board, Tracing tracing, const Cancel& cancel) const {
    return makeRunner(cancel, tracing)
        ->record(*catalog::start(board), {.board = board, .player = id(), .opponent = opponent()});
}

Record ComputerPlayer::orFixedGame(Record record) const {
    // If the moves are the same, prefer the new record, which has the program's output.
    if (!fixedGame_ || fixedGame_->board != record.board ||
        fixedGame_->opponent != record.opponent || isSameGame(*fixedGame_, record))
        return record;
    return withTracesOf(record, *fixedGame_,
                        Text::tr("The trace ends here: this time the program chose otherwise."));
}

Record ComputerPlayer::play(const Board& board, const Cancel& cancel) const {
    return orFixedGame(play(board, Tracing::Off, cancel));
}

Record ComputerPlayer::trace(const Board& board, const Cancel& cancel) const {
    Record traced = play(board, Tracing::On, cancel);
    // Tracing costs time and memory, and that cost must not lose the game.
    const bool mayBeDueToTracing =
        traced.fault && !traced.code.value(0).runnable.isEmpty() &&
        (traced.fault->kind == Fault::Kind::Timeout || traced.fault->kind == Fault::Kind::Crash);
    if (!mayBeDueToTracing)
        return orFixedGame(std::move(traced));
    Record plain = play(board, Tracing::Off, cancel);
    // Recording every line is the costliest part, and the rest of the trace may fit without it.
    if (!isSameGame(plain, traced))
        traced = recordingFrom(Trace::mostDecisions + 1, cancel).play(board, Tracing::On, cancel);
    if (!isSameGame(plain, traced))
        traced = withTracesOf(traced, std::move(plain),
                              Text::tr("The trace ends here: with tracing, the program would "
                                       "have passed its limits."));
    return orFixedGame(std::move(traced));
}

} // namespace warren
