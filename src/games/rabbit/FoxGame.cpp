#include "games/rabbit/FoxGame.h"

#include "core/Text.h"
#include "games/rabbit/BuiltIns.h"
#include "games/rabbit/Kits.h"
#include "games/rabbit/RabbitGame.h"

namespace warren::rabbit {

GameInfo FoxGame::foxInfo() {
    GameInfo info = fieldInfo(Rules::Burch);
    info.name = info.family = "fox";
    info.title = Text::tr("Rabbit Hunt (Fox)");
    info.blurb =
        Text::tr("Be the fox: catch a rabbit within 100 steps, by hand or with code of your own.");
    info.manualPage = "fox.md";
    info.players = builtInFoxNames();
    info.seats = QStringList{Text::tr("fox"), Text::tr("rabbit")};
    info.defaultOpponent = "dodger";
    info.kit = foxsKit();
    return info;
}

FoxGame::FoxGame() : HuntGame(foxInfo(), Rules::Burch, Side::Fox) {}

const FoxGame& FoxGame::instance() {
    static const FoxGame game;
    return game;
}

const GameType* FoxGame::otherSide() const {
    return &RabbitGame::under(Rules::Burch);
}

std::unique_ptr<Agent> FoxGame::builtIn(int player, const Match& match) const {
    return builtInFox(player, modelOf(match));
}

std::unique_ptr<Agent> FoxGame::given(Seat /*seat*/, const Match& start) const {
    const QStringList& rabbits = otherSide()->info().players;
    return builtInRabbit(static_cast<int>(rabbits.indexOf(info().defaultOpponent)), modelOf(start));
}

QString FoxGame::verdict(const Match& start) const {
    const Outcome best = playBuiltIn(info().bestPlayer(), start.clone());
    return best.won ? Text::tr("It can be won: the best built-in fox catches %1 at step %2.")
                          .arg(info().defaultOpponent)
                          .arg(best.steps)
                    : Text::tr("It may be hard: the best built-in fox does not catch %1.")
                          .arg(info().defaultOpponent);
}

} // namespace warren::rabbit
