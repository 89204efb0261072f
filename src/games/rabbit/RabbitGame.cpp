#include "games/rabbit/RabbitGame.h"

#include "core/Text.h"
#include "games/rabbit/BuiltIns.h"
#include "games/rabbit/FieldText.h"
#include "games/rabbit/Kits.h"
#include "games/rabbit/Rescue.h"
#include "games/rabbit/Vigil.h"

namespace warren::rabbit {
namespace {

GameInfo rabbitInfo(Rules rules) {
    const bool burch = rules == Rules::Burch;
    GameInfo info;
    info.name = burch ? "rabbit" : "rabbit-matuszek";
    info.family = "rabbit";
    info.title = burch ? Text::tr("Rabbit Hunt") : Text::tr("Rabbit Hunt (Matuszek)");
    info.rules = burch ? Text::tr("Burch's rules") : Text::tr("Matuszek's rules");
    info.blurb =
        Text::tr("Keep a rabbit away from a fox for 100 steps, by hand or with code of your own.");
    info.manualPage = "rabbit-hunt.md";
    info.levelSuffix = "field";
    info.usualSize = burch ? Size{22, 22} : Size{20, 20};
    info.leastSide = 5;
    info.mostSide = 256;
    info.checkSizes = {{15, 13}, {25, 25}};
    info.presets = {{Text::tr("Meadow"), info.usualSize},
                    {Text::tr("Garden"), {9, 9}},
                    {Text::tr("Paddock"), {15, 13}},
                    {Text::tr("Moor"), {40, 40}},
                    {Text::tr("Prairie"), {256, 256}}};
    // They are designed round the habits of Burch's fox.
    if (burch)
        info.levels = QStringList{"aside", "stillness", "blind",  "corner", "hedge",
                                  "bush",  "pocket",    "clumps", "gap",    "thicket"};
    info.levelsAreLessons = true;
    info.stepLimit = Game::MAX_RABBIT_STEPS;
    info.players = builtInNames();
    for (const Direction direction : Direction::all())
        info.actions.append(direction.toString());
    info.actions.append("stay");
    info.seats = QStringList{Text::tr("rabbit"), Text::tr("fox")};
    info.kit = burch ? burchsKit() : matuszeksKit();
    info.tools = {{Text::tr("Bush"), "bush"},
                  {Text::tr("Rabbit"), "rabbit"},
                  {Text::tr("Fox"), "fox"},
                  {Text::tr("Grass"), "grass"}};
    info.undo = GameInfo::Undo::Assisted;
    return info;
}

} // namespace

RabbitGame::RabbitGame(Rules rules) : GameType(rabbitInfo(rules)), rules_(rules), scoring_(rules) {}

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

Outcome RabbitGame::playDealt(int player, Size size, Seed seed) const {
    // Allocating a field is a sixth of a short hunt, so each thread deals the same one again.
    thread_local Field field(rules_, {3, 3});
    if (field.rules != rules_ || field.size() != Field::withRing(rules_, size))
        field = Field(rules_, Field::withRing(rules_, size));
    field.redeal(seed);
    Hunt hunt(Model(std::shared_ptr<const Field>(std::shared_ptr<void>(), &field)));
    playOut(player, hunt);
    return hunt.outcome();
}

std::unique_ptr<Match> RabbitGame::deal(Size size, Seed seed) const {
    return std::make_unique<Hunt>(Model(Field::deal(rules_, size, seed)));
}

Size RabbitGame::sizeOf(const Match& start) const {
    const Size whole = modelOf(start).field().size();
    return rules_ == Rules::Burch ? whole : Size{whole.rows - 2, whole.columns - 2};
}

std::unique_ptr<Match> RabbitGame::read(const LevelText& level, Reading /*reading*/) const {
    return std::make_unique<Hunt>(Model(readField(level, rules_)));
}

QString RabbitGame::levelBody(const Match& match) const {
    const Model& model = modelOf(match);
    const Hunt::Turn& last = static_cast<const Hunt&>(match).last();
    Field field = model.field();
    // A level cannot have both animals on one cell, so a lost hunt goes back a turn.
    field.rabbit = model.isCaught() ? last.rabbitWas : model.rabbit().cell();
    field.fox = model.isCaught() ? last.foxWas : model.fox().cell();
    return writeField(field, 1);
}

QString RabbitGame::verdict(const Match& start) const {
    switch (findRescue(modelOf(start), {}).verdict) {
    case Rescue::Verdict::Possible:
        return Text::tr("It can be won: a rabbit that sees everything escapes.");
    case Rescue::Verdict::Impossible:
        return Text::tr("It cannot be won: the fox catches any rabbit.");
    case Rescue::Verdict::TooHard:
        break;
    }
    return Text::tr("The search found no escape before it gave up.");
}

QString RabbitGame::edited(const LevelText& level, const Stroke& stroke) const {
    Field field = readField(level, rules_);
    const Cell cell{field.size().rows - 1 - stroke.cell.row, stroke.cell.column};
    if (field.size().contains(cell) && !field.isOnRing(cell) && cell != field.rabbit &&
        cell != field.fox) {
        field.ground[cell] = stroke.tool == BushTool && (stroke.isDragged || !field.isBush(cell))
                                 ? Ground::Bush
                                 : Ground::Grass;
        if (stroke.tool == RabbitTool)
            field.rabbit = cell;
        if (stroke.tool == FoxTool)
            field.fox = cell;
    }
    return writeField(field, seedOf(level));
}

QString RabbitGame::blankLevel(Size size) const {
    Field field(rules_, Field::withRing(rules_, size));
    field.rabbit = {1, 1};
    field.fox = {field.size().rows - 2, field.size().columns - 2};
    return writeField(field, 1);
}

} // namespace warren::rabbit
