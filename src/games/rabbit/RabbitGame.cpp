#include "games/rabbit/RabbitGame.h"

#include "core/Text.h"
#include "games/rabbit/BuiltIns.h"
#include "games/rabbit/EscapeSearch.h"
#include "games/rabbit/FoxGame.h"
#include "games/rabbit/Kits.h"
#include "games/rabbit/Sightings.h"

namespace warren::rabbit {

GameInfo RabbitGame::infoFor(Rules rules) {
    const bool burch = rules == Rules::Burch;
    GameInfo info = fieldInfo(rules);
    info.name = burch ? "rabbit" : "rabbit-matuszek";
    info.family = "rabbit";
    info.title = burch ? Text::tr("Rabbit Hunt") : Text::tr("Rabbit Hunt (Matuszek)");
    info.rules = burch ? Text::tr("Burch's rules") : Text::tr("Matuszek's rules");
    info.blurb =
        Text::tr("Keep a rabbit away from a fox for 100 steps, by hand or with code of your own.");
    info.manualPage = "rabbit-hunt.md";
    // The levels are designed around the behaviour of Burch's fox.
    if (burch)
        info.levels = QStringList{"aside", "stillness", "blind",  "corner", "hedge",
                                  "bush",  "pocket",    "clumps", "gap",    "thicket"};
    info.levelsAreLessons = true;
    info.players = builtInNames();
    info.seats = QStringList{Text::tr("rabbit"), Text::tr("fox")};
    info.kit = burch ? burchsKit() : matuszeksKit();
    info.defaultOpponent = burch ? builtInFoxNames()[0] : QString();
    return info;
}

RabbitGame::RabbitGame(Rules rules)
    : HuntGame(infoFor(rules), rules, Side::Rabbit), scoring_(rules) {}

const RabbitGame& RabbitGame::under(Rules rules) {
    static const RabbitGame burch(Rules::Burch);
    static const RabbitGame matuszek(Rules::Matuszek);
    return rules == Rules::Burch ? burch : matuszek;
}

const GameType* RabbitGame::otherSide() const {
    return rules() == Rules::Burch ? &FoxGame::instance() : nullptr;
}

std::unique_ptr<Agent> RabbitGame::builtIn(int player, const Match& match) const {
    return builtInRabbit(player, modelOf(match));
}

std::unique_ptr<Agent> RabbitGame::given(Seat /*seat*/, const Match& start) const {
    return givenFox(modelOf(start));
}

Outcome RabbitGame::playBuiltIn(int player, std::unique_ptr<Match> start) const {
    playOut(player, static_cast<Hunt&>(*start));
    return start->outcome();
}

int RabbitGame::effort(const Match& start, const std::vector<Move>& moves,
                       const Outcome& /*outcome*/) const {
    return hopsIn(modelOf(start), moves);
}

Outcome RabbitGame::playGenerated(int player, Size size, Seed seed) const {
    const Size whole = Field::withRing(rules(), size);
#ifdef __MINGW32__
    // MinGW frees a thread's variables before it runs their destructors.
    Field field(rules(), whole);
#else
    // Allocating a field is a sixth of a short hunt, so each thread reuses one field.
    thread_local Field field(rules(), whole);
    if (field.rules != rules() || field.size() != whole)
        field = Field(rules(), whole);
#endif
    field.redeal(seed);
    Hunt hunt(Model(std::shared_ptr<const Field>(std::shared_ptr<void>(), &field)));
    playOut(player, hunt);
    return hunt.outcome();
}

QString RabbitGame::verdict(const Match& start) const {
    switch (findEscape(modelOf(start), {}).verdict) {
    case EscapeResult::Verdict::Possible:
        return Text::tr("It can be won: a rabbit that sees everything escapes.");
    case EscapeResult::Verdict::Impossible:
        return Text::tr("It cannot be won: the fox catches any rabbit.");
    case EscapeResult::Verdict::TooHard:
        break;
    }
    return Text::tr("The search found no escape before it gave up.");
}

} // namespace warren::rabbit
