// Prints generated boards, and how each built-in player does on them. .ci/macos builds this with
// libc++, which macOS uses, and with libstdc++, and requires the same output from both.

#include "games/Catalog.h"

#include <QJsonObject>

#include <cstdio>

#ifdef _LIBCPP_VERSION
// This system's Qt has these two functions only for the types of libstdc++.
std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> args)
    : QJsonObject() {
    for (const auto& [key, value] : args)
        insert(key, value);
}
#endif

int main() try {
    using namespace warren;
    for (const GameType* game : catalog::games()) {
        for (const Size size : {game->info().defaultSize, Size{9, 12}}) {
            for (const Seed seed : std::initializer_list<Seed>{1, 2, 3, 314159265, largestSeed}) {
                std::puts(qPrintable(game->info().name + '\n' +
                                     game->levelBody(*game->deal(size, seed))));
                for (int player = 0; player < game->info().players.size(); ++player) {
                    // This player breaks ties by the last bit of exp(), which each system's maths
                    // library rounds in its own way.
                    if (game->info().name == "demon" && game->info().players[player] == "champion")
                        continue;
                    const Outcome outcome = game->playGenerated(player, size, seed);
                    std::printf("%d %d %d %d\n", outcome.won ? 1 : 0, outcome.steps, outcome.cause,
                                outcome.figure);
                }
            }
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
