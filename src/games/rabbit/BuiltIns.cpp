#include "games/rabbit/BuiltIns.h"

#include "games/rabbit/Animal.h"
#include "games/rabbit/Champion.h"
#include "games/rabbit/ChampionFox.h"
#include "games/rabbit/Dodger.h"
#include "games/rabbit/Rabbit.h"
#include "games/rabbit/Still.h"

namespace warren::rabbit {
namespace {

/// Calls `use` with the type of a built-in rabbit, and the arguments that construct it.
template <typename Use>
auto withRabbit(int player, const Model& start, Use use) {
    const Field& field = start.field();
    switch (player) {
    case 0:
        return use(std::type_identity<Animal<Rabbit>>(), field, field.rabbitRandom, start.rabbit());
    case 1:
        return use(std::type_identity<Animal<Still>>(), field, field.rabbitRandom, start.rabbit());
    case 2:
        return use(std::type_identity<Animal<Dodger>>(), field, field.rabbitRandom, start.rabbit());
    default:
        return use(std::type_identity<Animal<Champion>>(), field, field.rabbitRandom,
                   start.rabbit(), field.rules);
    }
}

/// Calls decide() from two places so that it is inlined twice. In the usual case, with the other
/// animal out of sight, the compiler can then drop every look() that only tests for that animal.
template <typename Mind>
Decision decisionOf(Mind& animal, const Sight& sight) {
    if (sight.otherDirection) [[unlikely]]
        return animal.decide(sight);
    return animal.decide({sight.ground, sight.self, sight.other, stay, sight.stepCount});
}

// Inlining everything and working on a local Hunt keeps the whole state in registers.
template <typename Hunted, typename Hunter, typename... Arguments>
[[gnu::flatten, gnu::noinline]] void chase(Hunt& start, const Hunter& given,
                                           const Arguments&... arguments) {
    Hunted rabbit(arguments...);
    Hunter fox = given;
    Hunt hunt = std::move(start);
    const Model& model = hunt.model();
    do {
        // Only Dodger gains from decisionOf(): Champion is too large, and the others never look.
        if constexpr (std::is_same_v<Hunted, Animal<Dodger>>)
            hunt.moveRabbit(decisionOf(rabbit, model.rabbitsSight()));
        else
            hunt.moveRabbit(rabbit.decide(model.rabbitsSight()));
        if (model.isOver())
            break;
        hunt.moveFox(decisionOf(fox, model.foxsSight()));
    } while (!model.isOver());
    start = std::move(hunt);
}

} // namespace

QStringList builtInNames() {
    return {"random", "still", "dodger", "champion"};
}

std::unique_ptr<Agent> builtInRabbit(int player, const Model& start) {
    return withRabbit(
        player, start, [](auto type, const auto&... arguments) -> std::unique_ptr<Agent> {
            return std::make_unique<BuiltInAgent<Hunt, typename decltype(type)::type>>(
                arguments...);
        });
}

QStringList builtInFoxNames() {
    return {"given", "champion"};
}

std::unique_ptr<Agent> builtInFox(int player, const Model& start) {
    if (player == 0)
        return givenFox(start);
    const Field& field = start.field();
    return std::make_unique<BuiltInAgent<Hunt, Animal<ChampionFox>>>(field, field.foxRandom,
                                                                     start.fox());
}

std::unique_ptr<Agent> givenFox(const Model& start) {
    return withGivenFox(start, [](auto fox) -> std::unique_ptr<Agent> {
        return std::make_unique<BuiltInAgent<Hunt, decltype(fox)>>(fox);
    });
}

void playOut(int player, Hunt& hunt) {
    withGivenFox(hunt.model(), [&](const auto& fox) {
        withRabbit(player, hunt.model(), [&](auto type, const auto&... arguments) {
            chase<typename decltype(type)::type>(hunt, fox, arguments...);
        });
    });
}

} // namespace warren::rabbit
