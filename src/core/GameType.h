#pragma once

#include "core/GameId.h"
#include "core/Kit.h"
#include "core/LevelText.h"
#include "core/Narrator.h"
#include "core/Referee.h"
#include "core/Scoring.h"

namespace warren {

class Coaching;

/// The description of a game, as needed by the code that all games share.
struct GameInfo {
    /// Whether a person may undo moves: freely, only by marking the game as assisted, or never.
    enum class Undo { Free, Assisted, Never };

    struct Preset {
        QString label;
        Size size;
    };

    /// A tool in the level editor's palette.
    struct Tool {
        QString label;
        QString art;
    };

    QString name;   ///< The name used in IDs and commands.
    QString family; ///< Shared by all rule sets of the same game.
    QString title;
    QString rules;     ///< The rule set's display name, if the family has several.
    QString rulesHint; ///< Says who should choose this rule set.
    QString blurb;
    QString manualPage; ///< A file name in docs/.
    QString levelSuffix;
    Size defaultSize;
    int minSide = 0;
    int maxSide = 0;
    QList<Size> checkSizes; ///< Also played in a grade, to catch players that assume the size.
    QList<Preset> presets;
    QStringList levels;  ///< The designed levels' names, easiest first.
    QStringList players; ///< The built-in players' names, with the best last.
    QStringList actions; ///< The word for each Action, in records and in the protocol.
    QStringList seats;   ///< The seats' display names, if there are several seats.
    /// In a two-sided game, the name of the built-in player that GameType::given() returns.
    QString defaultOpponent;
    QList<Tool> tools;
    Kit kit;
    Undo undo = Undo::Free;
    int stepLimit = 0; ///< The most steps that a game lasts, or 0 for no limit.
    /// The level that the game's bare name means, or empty for a generated board.
    QString usualLevel;
    /// If true, replaying a designed level does not count as assistance.
    bool levelsAreLessons = false;

    /// If true, the best built-in player knows things that a student's program cannot.
    bool bestSeesAll = false;

    int bestPlayer() const { return static_cast<int>(players.size()) - 1; }
    /// Returns the best built-in player that knows only what a student's program does.
    int bestFairPlayer() const { return bestPlayer() - (bestSeesAll ? 1 : 0); }
    PlayerId playerNamed(const QString& player) const { return PlayerId::named(player, players); }
};

/// A click in the level editor. Rows count from the top, as in a level's text.
struct EditorClick {
    int tool = 0;
    Cell cell;
    Cell side; ///< The offset to the nearest neighbouring cell, for tools that act on a wall.
    bool isDragged = false; ///< Dragging places things but never removes them.
};

/// The interface that each game implements: its description, boards and built-in players. Every
/// Match passed to a member must belong to this game.
class GameType {
public:
    /// Draft skips the check that a level can be won, which some games make under Strict.
    enum class Reading { Strict, Draft };

    explicit GameType(GameInfo info) : info_(std::move(info)) {}
    virtual ~GameType() = default;
    Q_DISABLE_COPY_MOVE(GameType)

    const GameInfo& info() const { return info_; }
    /// Throws InputError unless the game has boards of this size.
    void checkSize(Size size) const;

    virtual const Scoring& scoring() const = 0;
    virtual const Narrator& narrator() const = 0;
    /// Returns null for a game that has no coach.
    virtual const Coaching* coaching() const { return nullptr; }

    /// Creates the built-in player at index `player` of info().players, to play on from `match`.
    virtual std::unique_ptr<Agent> builtIn(int player, const Match& match) const = 0;
    /// Creates the game's default agent for a seat other than the player's.
    virtual std::unique_ptr<Agent> given(Seat /*seat*/, const Match& /*start*/) const {
        return nullptr;
    }
    /// Returns this game as played from the opponent's seat, or null if it has one side. That
    /// game's players can be opponents here, and its builtIn() accepts this game's matches.
    virtual const GameType* otherSide() const { return nullptr; }
    /// Returns the opponent's name. nullopt means the default opponent; a person's name is empty.
    QString opponentName(const std::optional<PlayerId>& opponent) const {
        return opponent ? opponent->name() : info_.defaultOpponent;
    }
    /// Creates a referee for `player` against `opponent`, or against given() if that is null.
    Referee referee(std::unique_ptr<Match> start, std::unique_ptr<Agent> player, Record record = {},
                    Referee::Keeps keeps = Referee::Keeps::Everything,
                    std::unique_ptr<Agent> opponent = nullptr) const;
    /// Plays a built-in player to the end. A faster override must give the same result.
    virtual Outcome playBuiltIn(int player, std::unique_ptr<Match> start) const;
    /// Calls playBuiltIn() on a generated board.
    virtual Outcome playGenerated(int player, Size size, Seed seed) const {
        return playBuiltIn(player, deal(size, seed));
    }

    /// Returns the measure by which a win earns stars. Lower is better.
    virtual int effort(const Match& /*start*/, const std::vector<Move>& /*moves*/,
                       const Outcome& outcome) const {
        return scoring().spent(outcome);
    }
    /// Converts a Scoring::personalBest() to an effort(), for a game whose wins are ranked.
    virtual int effortOfBest(int best, int /*par*/) const { return best; }

    /// Generates the board for a size and seed. The size must pass checkSize().
    virtual std::unique_ptr<Match> deal(Size size, Seed seed) const = 0;
    /// Returns the size to pass to deal() for a board as large as `start`.
    virtual Size sizeOf(const Match& start) const { return start.briefing(playerSeat).size; }
    /// Parses a level. Throws InputError, naming the line.
    virtual std::unique_ptr<Match> read(const LevelText& level, Reading reading) const = 0;
    /// Returns the current position as the body of a level file.
    virtual QString levelBody(const Match& match) const = 0;
    /// Says whether and how well a level can be won. The level must pass Reading::Strict.
    virtual QString verdict(const Match& start) const = 0;
    /// Returns the level's body after a click in the editor.
    virtual QString edited(const LevelText& level, const EditorClick& click) const = 0;
    /// Returns the body of a plain level, for the editor to start from.
    virtual QString blankLevel(Size size) const = 0;

private:
    GameInfo info_;
};

} // namespace warren
