#include "games/rabbit/BuiltIns.h"

#include "games/rabbit/Animal.h"
#include "games/rabbit/Champion.h"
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

// Flattened, the compiler sees which looks are only asked "is it the fox?" and need no walk.
template <typename Hunted, typename Hunter, typename... Arguments>
[[gnu::flatten]] void chase(Hunt& start, Hunter fox, const Arguments&... arguments) {
    Hunted rabbit(arguments...);
    Hunt& hunt = start;
    const Model& model = hunt.model();
    while (!model.isOver()) {
        hunt.moveRabbit(rabbit.decide(model.rabbitsSight()));
        if (model.isOver())
            break;
        hunt.moveFox(fox.decide(model.foxsSight()));
    }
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
