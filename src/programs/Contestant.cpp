#include "programs/Contestant.h"

#include "core/InputError.h"
#include "games/Catalog.h"
#include "programs/ProgramSeat.h"

#include <QFileInfo>

namespace warren {
namespace {

class BuiltInSeat final : public Seat {
public:
    BuiltInSeat(int player, const Cancel& cancel) : player_(player), cancel_(cancel) {}

    void play(int count, const Dealer& deal, const Sink& sink) override {
        for (int index = 0; index < count; ++index) {
            cancel_.check();
            const auto match = deal(index);
            match->playBuiltIn(player_, nullptr);
            if (!sink({match->outcome()}))
                return;
        }
    }

    void record(Record& record) override {
        catalog::start(record.board)->playBuiltIn(player_, &record.moves);
    }

private:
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
    if (!file.isFile())
        throw InputError(
            Text::tr("\"%1\" is neither a program's file nor a built-in player of %2 (%3).")
                .arg(excerpt(name, 200), game.info().title, players.join(", ")));
    if (languageOfFile(name))
        return {game, name, Program::build(Source::load(name), game, confined, cancel)};
    if (file.isExecutable())
        return {game, name, Program::adopt(name, game, confined)};
    throw InputError(
        Text::tr("%1 is not a program. Give a .java, .py or .cpp file, or an executable.")
            .arg(name));
}

Contestant Contestant::best(const GameType& game) {
    return {game, game.info().bestPlayer()};
}

std::unique_ptr<Seat> Contestant::sit(const Cancel& cancel) const {
    if (program_)
        return std::make_unique<ProgramSeat>(*this, *hasStarted_, cancel);
    return std::make_unique<BuiltInSeat>(builtIn_, cancel);
}

Record Contestant::play(const Board& board, const Cancel& cancel) const {
    Record record{board, name_};
    sit(cancel)->record(record);
    return record;
}

} // namespace warren
