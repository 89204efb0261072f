#include "ui/page/Results.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "games/Catalog.h"
#include "games/Stars.h"
#include "ui/common/PlayerChoice.h"
#include "ui/common/Store.h"
#include "ui/play/SeenBoards.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace warren {
namespace {

constexpr qsizetype gamesRemembered = 2000;

JsonFormat resultsFormat() {
    return {{}, 1, "json", Text::tr("list of results"), 32 * megabyte};
}

QString resultsPath() {
    return store::pathOf("results.json");
}

/// Returns the key of a personal best: a level's name or path, or a generated board's size.
QString boardKeyOf(const Board& board) {
    return board.level.isEmpty() ? board.id.section(':', 1, 1) : board.id;
}

QString labelOf(const QString& boardKey, const GameInfo& info) {
    return info.levels.contains(boardKey) ? catalog::titleOf({info.name + ':' + boardKey})
                                          : boardKey.section('/', -1);
}

/// Returns a digest that a game shares with its replays, but not with a program's other moves.
QString identityOf(const Record& record) {
    QByteArray text =
        QStringList{record.board.id, record.board.level, record.player.name()}.join('\n').toUtf8();
    if (!record.isByHand())
        for (const Move& move : record.moves)
            text += static_cast<char>(move.action);
    return store::digestOf(text).left(12);
}

Results::Best bestFrom(const QJsonValue& json) {
    return {json["value"].toInt(), json["assisted"].toBool()};
}

QString textOf(const Results::Tally& tally) {
    const QString text =
        (tally.games == 1 ? Text::tr("won %1 of %2 game") : Text::tr("won %1 of %2 games"))
            .arg(tally.wins)
            .arg(tally.games);
    return tally.assisted > 0 ? Text::tr("%1 (%2 with help)").arg(text).arg(tally.assisted) : text;
}

QString textOf(const Results::Best& best, const GameType& game) {
    const QString text = game.scoring().describeBest(best.value);
    return best.assisted ? Text::tr("%1 (with help)").arg(text) : text;
}

void put(QJsonObject& json, const QString& section, const QString& game, const QString& key,
         const QJsonObject& value) {
    QJsonObject games = json.value(section).toObject();
    QJsonObject entries = games.value(game).toObject();
    entries[key] = value;
    games[game] = entries;
    json[section] = games;
}

} // namespace

void Results::reload() {
    json_ = {};
    if (QFile::exists(resultsPath()))
        store::readJson(resultsFormat(), resultsPath(),
                        [this](const JsonFields& fields) { json_ = fields.json(); });
}

void Results::change(const std::function<void()>& edit) {
    QDir().mkpath(store::pathOf({}));
    QLockFile lock(resultsPath() + ".lock");
    if (!lock.tryLock(2000))
        throw InputError(
            Text::tr("Cannot save the results in %1: the folder is full, read-only or in use.")
                .arg(store::pathOf({})));
    reload();
    edit();
    writeFile(resultsPath(),
              QJsonDocument(resultsFormat().stamped(json_)).toJson(QJsonDocument::Compact));
}

void Results::add(const Timeline& timeline, int stars) {
    const Record& record = timeline.record();
    const QString identity = identityOf(record);
    const auto isCounted = [&] { return json_.value("counted").toArray().contains(identity); };
    if (record.opponent || (!record.isByHand() && (record.assisted || isCounted())))
        return;
    const GameInfo& info = timeline.game().info();
    const Scoring& scoring = timeline.game().scoring();
    const Outcome outcome = timeline.end().outcome();
    change([&] {
        if (!isCounted()) {
            const Tally old = tally(info.name, record.player.name());
            put(json_, "tallies", info.name, record.player.name(),
                {{"games", old.games + 1},
                 {"wins", old.wins + (outcome.won ? 1 : 0)},
                 {"assisted", old.assisted + (record.assisted ? 1 : 0)}});
            QJsonArray counted = json_.value("counted").toArray();
            counted.append(identity);
            if (counted.size() > gamesRemembered)
                counted.removeFirst();
            json_["counted"] = counted;
        }
        const auto value = scoring.personalBest(outcome);
        if (!record.isByHand() || !value)
            return;
        if (stars > 0 && catalog::levelNumber(record.board) >= 0) {
            const Best had = this->stars(record.board);
            if (had.value == 0 ||
                (record.assisted != had.assisted ? had.assisted : stars > had.value))
                put(json_, "stars", info.name, boardKeyOf(record.board),
                    {{"value", stars}, {"assisted", record.assisted}});
        }
        const Best now{*value, record.assisted};
        const auto old = best(record.board);
        if (!old ||
            (now.assisted != old->assisted ? old->assisted : scoring.beats(now.value, old->value)))
            put(json_, "bests", info.name, boardKeyOf(record.board),
                {{"value", now.value}, {"assisted", now.assisted}});
    });
}

void Results::clear() {
    change([this] { json_ = {}; });
    seen::forgetAll();
}

Results::Tally Results::tally(const QString& game, const QString& player) const {
    const QJsonValue json = json_["tallies"][game][player];
    return {json["games"].toInt(), json["wins"].toInt(), json["assisted"].toInt()};
}

std::optional<Results::Best> Results::best(const Board& board) const {
    const QJsonValue json = json_["bests"][catalog::gameOf(board).info().name][boardKeyOf(board)];
    return json.isObject() ? std::optional(bestFrom(json)) : std::nullopt;
}

Results::Best Results::stars(const Board& level) const {
    const GameType& game = catalog::gameOf(level);
    if (const QJsonValue json = json_["stars"][game.info().name][boardKeyOf(level)];
        json.isObject())
        return bestFrom(json);
    // The first release stored no stars, but they can be derived from the best ranked win.
    const auto old = game.scoring().ranksWins() ? best(level) : std::nullopt;
    if (!old)
        return {};
    const Par par = parOn(game, *catalog::start(level));
    return {starsFor(game.effortOfBest(old->value, par.value_or(0)), par), old->assisted};
}

QString Results::describe(const Record& record) const {
    const GameType& game = catalog::gameOf(record.board);
    const Tally own = tally(game.info().name, record.player.name());
    if (own.games == 0 || record.opponent)
        return {};
    QString text = record.isByHand()
                       ? Text::tr("At the first try, you %1.").arg(textOf(own))
                       : Text::tr("%1 %2.").arg(labelOfPlayer(record.player.name()), textOf(own));
    const bool isLevel =
        !record.board.level.isEmpty() || game.info().levels.contains(boardKeyOf(record.board));
    if (const auto found = record.isByHand() ? best(record.board) : std::nullopt)
        text += ' ' + (isLevel ? Text::tr("Your best on this board is %1.")
                               : Text::tr("Your best at this size is %1."))
                          .arg(textOf(*found, game));
    return text;
}

QList<std::pair<QString, QList<QStringList>>> Results::table() const {
    QList<std::pair<QString, QList<QStringList>>> table;
    for (const GameType* game : catalog::games()) {
        const GameInfo& info = game->info();
        QList<QStringList> lines;
        for (const QString& player : json_["tallies"][info.name].toObject().keys())
            lines.append({labelOfPlayer(player), textOf(tally(info.name, player))});
        for (const QString& boardKey : json_["bests"][info.name].toObject().keys())
            lines.append({Text::tr("Your best at %1").arg(labelOf(boardKey, info)),
                          textOf(bestFrom(json_["bests"][info.name][boardKey]), *game)});
        if (!lines.isEmpty())
            table.append({info.title, lines});
    }
    return table;
}

} // namespace warren
