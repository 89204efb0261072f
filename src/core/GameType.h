#pragma once

#include "core/GameId.h"
#include "core/LevelText.h"
#include "core/Match.h"

namespace warren {

/// The facts about a game that code shared by all of them needs.
struct GameInfo {
    /// What tells a better player from a worse one.
    enum class Measure { Wins, Cost, MovesOverPar };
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
    QString winsLabel; ///< What winning is called, as in "Escaped".
    QString levelSuffix;
    Size usualSize;
    int leastSide = 0;
    int mostSide = 0;
    QList<Size> checkSizes; ///< Also played in a grade, to catch players that assume the size.
    QList<Preset> presets;
    QStringList levels;  ///< Names of the designed levels, easiest first.
    QStringList players; ///< Built in, with the best last.
    QStringList actions; ///< The word for each Action, in records and in the protocol.
    QStringList causes;  ///< Of a loss, for Outcome::cause.
    QList<Tool> tools;
    Measure measure = Measure::Wins;
    Undo undo = Undo::Free;

    int bestPlayer() const { return static_cast<int>(players.size()) - 1; }
};

/// A click of the level editor. Rows count from the top, as in a level's text.
struct Stroke {
    int tool = 0;
    Cell cell;
    Cell side; ///< The way to the nearest neighbouring cell, for tools that act on a wall.
};

/// One game: how its boards are dealt, read and edited.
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

    /// The generated board of this size and seed. The size must pass checkSize().
    virtual std::unique_ptr<Match> deal(Size size, Seed seed) const = 0;
    /// Throws InputError, naming the line.
    virtual std::unique_ptr<Match> read(const LevelText& level, Reading reading) const = 0;
    /// A sentence on whether a level that reads strictly can be won, and how well.
    virtual QString verdict(const Match& start) const = 0;
    /// The level's body after a click of the editor.
    virtual QString edited(const LevelText& level, const Stroke& stroke) const = 0;
    /// The body of a plain level of this size, for the editor to start from.
    virtual QString blankLevel(Size size) const = 0;

private:
    GameInfo info_;
};

} // namespace warren
