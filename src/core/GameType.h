#pragma once

#include "core/GameId.h"
#include "core/Kit.h"
#include "core/LevelText.h"
#include "core/Narrator.h"
#include "core/Referee.h"
#include "core/Scoring.h"

namespace warren {

/// The facts about a game that code shared by all of them needs.
struct GameInfo {
    /// What acting from an earlier position does.
    enum class Undo { Free, Assisted, Never };

    struct Preset {
        QString label;
        Size size;
    };

    /// Something that the level editor places.
    struct Tool {
        QString label;
        QString art;
    };

    QString name;   ///< As in IDs and commands.
    QString family; ///< Shared by sets of rules for the same game.
    QString title;
    QString rules; ///< Whose rules these are, if the family has several sets.
    QString blurb;
    QString manualPage; ///< Its file in docs/.
    QString levelSuffix;
    Size usualSize;
    int leastSide = 0;
    int mostSide = 0;
    QList<Size> checkSizes; ///< Also played in a grade, to catch players that assume the size.
    QList<Preset> presets;
    QStringList levels;  ///< Names of the designed levels, easiest first.
    QStringList players; ///< Built in, with the best last.
    QStringList actions; ///< The word for each Action, in records and in the protocol.
    QStringList seats;   ///< What to call each, if there are several.
    /// In a game with two sides, the other side's built-in player that given() is.
    QString usualOpponent;
    QList<Tool> tools;
    Kit kit;
    Undo undo = Undo::Free;
    int stepLimit =
        0; ///< The step on which a game that goes the distance ends; 0 if there is none.
    /// The designed levels are open lessons: a second try at one is no help, and the game's bare
    /// name still means a generated board.
    bool levelsAreLessons = false;

    int bestPlayer() const { return static_cast<int>(players.size()) - 1; }
    PlayerId playerNamed(const QString& player) const { return PlayerId::named(player, players); }
};

/// A click of the level editor. Rows count from the top, as in a level's text.
struct EditorClick {
    int tool = 0;
    Cell cell;
    Cell side; ///< The way to the nearest neighbouring cell, for tools that act on a wall.
    bool isDragged = false; ///< Part of a drag, which places but never takes away.
};

/// One game: its facts, its boards and its built-in players. Each Match given must be its own.
class GameType {
public:
    /// A draft may be a board that cannot be won.
    enum class Reading { Strict, Draft };

    explicit GameType(GameInfo info) : info_(std::move(info)) {}
    virtual ~GameType() = default;
    Q_DISABLE_COPY_MOVE(GameType)

    const GameInfo& info() const { return info_; }
    /// Throws InputError unless the game has boards of this size.
    void checkSize(Size size) const;

    virtual const Scoring& scoring() const = 0;
    virtual const Narrator& narrator() const = 0;

    /// Built-in player number `player`, for the player's seat of a match as it stands.
    virtual std::unique_ptr<Agent> builtIn(int player, const Match& match) const = 0;
    /// The agent that the game itself puts in any other seat.
    virtual std::unique_ptr<Agent> given(Seat /*seat*/, const Match& /*start*/) const {
        return nullptr;
    }
    /// The same game played from the opponent's seat, if it has two sides. Its players, built in
    /// or programs, can be this one's opponents, and its builtIn() takes this one's matches too.
    virtual const GameType* otherSide() const { return nullptr; }
    /// What to call an opponent, where nothing stands for the usual one and a person has no name.
    QString opponentName(const std::optional<PlayerId>& opponent) const {
        return opponent ? opponent->name() : info_.usualOpponent;
    }
    /// A referee for `player` against `opponent`, or if that is null against the given agents.
    Referee referee(std::unique_ptr<Match> start, std::unique_ptr<Agent> player, Record record = {},
                    Referee::Keeps keeps = Referee::Keeps::Everything,
                    std::unique_ptr<Agent> opponent = nullptr) const;
    /// What a referee would make of that built-in player. A game may have a faster way to it.
    virtual Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const;
    /// The same on a generated board.
    virtual Outcome playDealt(int player, Size size, Seed seed) const {
        return playBuiltIn(player, deal(size, seed));
    }

    /// What a won game took, for its stars: the less, the better.
    virtual int effort(const Match& /*start*/, const std::vector<Move>& /*moves*/,
                       const Outcome& outcome) const {
        return scoring().spent(outcome);
    }
    /// The same from Scoring::personalBest(), for a game whose wins are ranked.
    virtual int effortOfBest(int best, int /*par*/) const { return best; }

    /// The generated board of this size and seed. The size must pass checkSize().
    virtual std::unique_ptr<Match> deal(Size size, Seed seed) const = 0;
    /// The size that deal() is given for a board as large as this one.
    virtual Size sizeOf(const Match& start) const { return start.briefing(playerSeat).size; }
    /// Throws InputError, naming the line.
    virtual std::unique_ptr<Match> read(const LevelText& level, Reading reading) const = 0;
    /// The board as it stands, as the body of a level file.
    virtual QString levelBody(const Match& match) const = 0;
    /// A sentence on whether a level that reads strictly can be won, and how well.
    virtual QString verdict(const Match& start) const = 0;
    /// The level's body after a click of the editor.
    virtual QString edited(const LevelText& level, const EditorClick& stroke) const = 0;
    /// The body of a plain level of this size, for the editor to start from.
    virtual QString blankLevel(Size size) const = 0;

private:
    GameInfo info_;
};

} // namespace warren
