#pragma once

#include "classroom/assignment/MarkScheme.h"
#include "grading/batch/Batch.h"
#include "grading/handout/Handout.h"
#include "programs/ComputerPlayer.h"
#include "programs/find/Finder.h"

/// The two kinds of task that an Assignment can set. Both have the same functions, which
/// Assignment forwards to and documents, so that shared code never asks which kind it has.
namespace warren {

/// The facts about a task that shared code needs.
struct TaskInfo {
    QString name;    ///< The game's or the handout's name in commands and files.
    QString subject; ///< The game's or the handout's title.
    const GameType* game;
    QString scoreLabel; ///< The heading over a class's scores, such as "Escaped".
    bool usesSeed = false;
    QStringList baselines = {}; ///< The built-in players that students are compared with.
    QList<Requirement> requirements = {};
};

/// The student writes a player, which is marked by a batch of games.
struct PlayerTask {
    const GameType* game = nullptr;
    Size size = {};
    qint64 games = Batch().games;
    QList<Board> levels = {}; ///< If there are any, they are played instead of generated boards.
    /// A built-in player's name, or the path of the first of `opponentFiles`. It is empty for the
    /// game's default opponent.
    QString opponent = {};
    QList<SourceFile> opponentFiles = {};

    bool operator==(const PlayerTask&) const = default;

    TaskInfo info() const;
    void check(const MarkScheme& scheme) const;
    void setLevels(const QList<Board>& boards);
    bool canBeWrittenIn(const LanguageSupport& language) const;
    QList<SourceFile> defaultStarter(Language language) const;
    FoundPlayer findWork(const QList<SourceFile>& files, const QString& preferred) const;
    Source findWorkAt(const QString& path, const Cancel& cancel) const;
    QString whatIsMissing(const QString& languages) const;
    qint64 defaultBudget() const;
    QString terms(std::optional<Seed> seed) const;
    QString rule(const MarkScheme& scheme) const;

    /// Returns the games that are played on this seed.
    Batch batch(Seed seed, const MarkScheme& scheme = {}) const;
    /// Sets the opponent from a built-in player's name or a program's path. Throws InputError.
    void readOpponent(const QString& name);
    /// Returns nullopt for the game's default opponent. Throws OpponentError or Cancelled.
    std::optional<ComputerPlayer> buildOpponent(bool confined, const Cancel& cancel) const;
};

/// The student writes the game's rules, which are checked against a handout's requirements.
struct HandoutTask {
    const Handout* handout = nullptr;
    std::optional<Board> level = {}; ///< The teacher's level, or nullopt for the handout's own.

    bool operator==(const HandoutTask&) const = default;

    TaskInfo info() const;
    void check(const MarkScheme& scheme) const;
    void setLevels(const QList<Board>& boards);
    bool canBeWrittenIn(const LanguageSupport& language) const {
        return language.facts().hasHandouts;
    }
    QList<SourceFile> defaultStarter(Language /*language*/) const {
        return handout->skeleton(level);
    }
    FoundPlayer findWork(const QList<SourceFile>& files, const QString& preferred) const;
    Source findWorkAt(const QString& path, const Cancel& cancel) const;
    QString whatIsMissing(const QString& /*languages*/) const { return handout->whatIsMissing(); }
    qint64 defaultBudget() const { return 300; }
    QString terms(std::optional<Seed> seed) const;
    QString rule(const MarkScheme& scheme) const;
};

/// Returns a program's files with the paths that they would have in a folder of their own.
QList<SourceFile> laidOut(QList<SourceFile> files);

} // namespace warren
