#pragma once

#include "core/FileNames.h"
#include "core/JsonFormat.h"
#include "grading/handout/Handout.h"
#include "grading/reports/GradeReport.h"
#include "programs/languages/Language.h"

namespace warren {

/// What a teacher sets, and so all that students may know of how they are marked. It has no seed.
struct Assignment {
    static constexpr double leastPoints = 0.01;
    static constexpr double mostPoints = 1e6;

    QString title = {};
    QString brief = {}; ///< Markdown.
    const GameType* game = nullptr;
    const Handout* handout = nullptr; ///< Null if the student writes a player.
    Size size = {};
    QList<Board> levels = {}; ///< Played in place of generated boards.
    qint64 games = Batch().games;
    QList<Language> languages = {}; ///< Empty for any.
    QList<SourceFile> starter = {}; ///< Empty for Warren's own.
    Marking marking = {};
    Weights weights = {};
    double latePenalty = 0; ///< A percentage of the points, for each day.
    /// A built-in player of the other side, or the first of `opponentFiles`. Empty for the usual
    /// one.
    QString opponent = {};
    QList<SourceFile> opponentFiles = {};

    static const JsonFormat& format();
    /// The names of the games, and then those of the handouts.
    static QStringList names();
    /// The word for each Marking::Scale.
    static QStringList scaleWords();
    /// The usual terms of the game or handout with this name. Throws InputError.
    static Assignment named(const QString& name);
    /// These three throw InputError.
    static Assignment open(const QString& path);
    static Assignment fromJson(const JsonFields& fields);
    void save(const QString& path) const;

    QJsonObject toJson() const;
    /// The bytes of its file.
    QByteArray bytes() const;
    /// Throws InputError if its parts do not go together.
    void check() const;

    /// The game's or the handout's.
    QString name() const { return handout != nullptr ? handout->facts().name : game->info().name; }
    QString subject() const;
    /// The title, or else the subject.
    QString heading() const { return title.isEmpty() ? subject() : title; }

    /// Has each level played once. A file's is known by its name alone, which gives no folder away.
    void setLevels(const QList<Board>& boards);
    /// Takes the starter from a file, a folder or an archive. Throws InputError.
    void readStarter(const QString& path);
    /// Takes a built-in opponent's name, or the path of one's source. Throws InputError.
    void readOpponent(const QString& name);
    /// Nothing for the usual one. Throws OpponentError or Cancelled.
    std::optional<ComputerPlayer> buildOpponent(bool confined, const Cancel& cancel) const;
    /// The same for opponents that would play alike.
    QStringList opponentKey() const;
    bool allows(Language language) const;
    /// Those that it allows and that its game has.
    QList<Language> usableLanguages() const;
    /// What a student starts from, with paths that stay within their folder.
    QList<SourceFile> starterIn(Language language) const;
    Batch batch(Seed seed) const;
    /// The level of a handout, if it has another than its own.
    std::optional<Board> level() const;
};

/// The language with this name. Throws InputError.
Language languageNamed(const QString& name);
/// As in "Java or Python".
QString titlesOf(const QList<Language>& languages);
/// Someone's picked files as they would lie in a folder of their own.
QList<SourceFile> laidOut(QList<SourceFile> files);

} // namespace warren
