#include "programs/Contestant.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/Checkup.h"
#include "programs/find/Work.h"
#include "programs/run/ProgramSitting.h"

#include <QFileInfo>

namespace warren {
namespace {

class BuiltInSitting final : public Sitting {
public:
    BuiltInSitting(const GameType& game, int player, const Cancel& cancel)
        : game_(game), player_(player), cancel_(cancel) {}

    void play(Size size, int count, const Seeds& seeds, const Sink& sink) override {
        for (int index = 0; index < count; ++index) {
            cancel_.check();
            if (!sink({game_.playDealt(player_, size, seeds(index))}))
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

} // namespace

Contestant::Contestant(const GameType& game, int builtIn)
    : game_(&game), name_(game.info().players[builtIn]), builtIn_(builtIn) {}

Contestant::Contestant(const GameType& game, QString name, Program program)
    : game_(&game), name_(std::move(name)), program_(std::make_shared<Program>(std::move(program))),
      hasStarted_(std::make_shared<std::atomic<bool>>(false)) {}

Contestant Contestant::named(const GameType& game, const QString& name, bool confined,
                             const Cancel& cancel) {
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
        const Pick pick = findPlayerAt(name, &game, cancel);
        if (!pick.source)
            throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer, {}));
        Contestant player = built(game, holdsFiles ? pick.source->files[0].path : name,
                                  *pick.source, confined, cancel);
        player.whyPicked_ = pick.why;
        return player;
    }
    if (file.isExecutable())
        return {game, name, Program::adopt(name, game, confined)};
    throw InputError(
        Text::tr("%1 is not a program. Give a .java, .py or .cpp file, or an executable.")
            .arg(name));
}

Contestant Contestant::built(const GameType& game, const QString& name, const Source& source,
                             bool confined, const Cancel& cancel, std::shared_ptr<Budget> budget) {
    const auto suspectToolchain = [language = source.language, confined](const Cancel& stop) {
        requireWorking(language, confined, stop);
    };
    try {
        Program program = Program::build(source, game, confined, cancel);
        program.suspectToolchain = suspectToolchain;
        program.budget = std::move(budget);
        return {game, name, std::move(program)};
    } catch (const ProgramError& error) {
        if (error.stage == ProgramError::Stage::Build)
            suspectToolchain(cancel);
        throw;
    }
}

Contestant Contestant::keeping(Record listed) const {
    Contestant same = *this;
    listed.player = PlayerId::program(name_);
    same.listed_ = std::make_shared<const Record>(std::move(listed));
    return same;
}

Contestant Contestant::best(const GameType& game) {
    return {game, game.info().bestPlayer()};
}

std::unique_ptr<Sitting> Contestant::sit(const Cancel& cancel) const {
    if (program_)
        return std::make_unique<ProgramSitting>(*game_, *program_, *hasStarted_, cancel);
    return std::make_unique<BuiltInSitting>(*game_, builtIn_, cancel);
}

Record Contestant::play(const Board& board, const Cancel& cancel) const {
    Record record =
        sit(cancel)->record(*catalog::start(board), {board, program_ ? PlayerId::program(name_)
                                                                     : PlayerId::builtIn(name_)});
    // Where it plays the same again, the new record is the better: it has what was printed.
    const bool differs =
        listed_ && listed_->board == board &&
        (listed_->moves != record.moves || listed_->fault.has_value() != record.fault.has_value());
    return differs ? *listed_ : record;
}

} // namespace warren
