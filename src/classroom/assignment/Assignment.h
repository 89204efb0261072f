#pragma once

#include "classroom/assignment/Tasks.h"
#include "core/FileNames.h"
#include "core/JsonFormat.h"

#include <variant>

namespace warren {

/// What a teacher sets: a task, and how it is marked. The task is to write either a player, which
/// is a program that plays a game, or a handout, which is a course's exercise of writing the game
/// itself. An Assignment is a plain value, and owns every default. Students are given the whole of
/// it, so it never holds the seed that decides which games they are marked on.
struct Assignment {
    /// Whether students may ask the coach, and whether its findings also go into their feedback.
    enum class Coach { Off, On, InFeedback };

    std::variant<PlayerTask, HandoutTask> task = {};
    MarkScheme scheme = {};
    QString title = {};
    QString brief = {};             ///< What students are told, in Markdown.
    QList<Language> languages = {}; ///< The languages allowed; empty allows them all.
    QList<SourceFile> starter = {}; ///< The teacher's starter code; empty for Warren's own.
    Coach coach = Coach::On;

    /// Returns the word for each Coach, as commands and files spell it.
    static QStringList coachWords() { return {"off", "on", "feedback"}; }

    /// Returns the default assignment of a game, which is also what free practice uses.
    static Assignment forGame(const GameType& game);
    /// Returns the default assignment of the game or handout with this name. Throws InputError.
    static Assignment named(const QString& name);
    /// Returns the names of all the games, and then of all the handouts.
    static QStringList names();

    /// Describes an assignment file: its suffix, version and size limit.
    static const JsonFormat& format();
    /// Opening, reading and saving all throw InputError, as does a failed check().
    static Assignment open(const QString& path);
    static Assignment fromJson(const JsonFields& fields);
    void save(const QString& path) const;
    QJsonObject toJson() const;
    QByteArray fileBytes() const;

    /// Throws InputError if the fields contradict each other.
    void check() const;
    /// Returns the facts that both kinds of task have.
    TaskInfo info() const;
    /// Returns the name that commands use for the game or handout, such as "rabbit".
    QString name() const { return info().name; }
    /// Returns the title, or else the subject, which is the game's or handout's name for people.
    QString heading() const { return title.isEmpty() ? info().subject : title; }
    /// Describes in a few words what is played or checked. Pass the seed only for a teacher.
    QString terms(std::optional<Seed> seed = {}) const;
    /// Explains in a sentence how a result becomes a mark.
    QString rule() const;
    /// Returns the seconds that one submission may use by default, adding CPU time and sleep.
    qint64 defaultBudget() const;
    /// Returns whether both play the same games or check the same requirements, so that a result
    /// measured for either holds for the other.
    bool measuresSameAs(const Assignment& other) const;

    /// Returns whether `name` is a game or handout that this assignment's students would not hand
    /// in.
    bool isOtherSubject(const QString& name) const;

    /// Returns the default assignment named `name`, but with this title, brief, points, rubric,
    /// terms for lateness and, where both play generated boards, number of games. Throws
    /// InputError.
    Assignment withSubject(const QString& name) const;
    /// Sets the levels; a handout takes at most one. A level file's ID becomes its bare name, which
    /// hides the teacher's folders.
    void setLevels(QList<Board> boards);
    /// Sets the starter from a file, a folder or an archive. Throws InputError.
    void readStarter(const QString& path);

    /// Returns whether the assignment has code of its own: a starter or an opponent.
    bool holdsCode() const;
    bool allows(Language language) const {
        return languages.isEmpty() || languages.contains(language);
    }
    /// Returns the allowed languages in which the task can be written.
    QList<Language> usableLanguages() const;
    /// Returns the files that a student starts from, with paths relative to the student's folder.
    QList<SourceFile> starterIn(Language language) const;

    /// Returns every program that a student may have started from. Those include Warren's own
    /// starters, which students can get whichever starter the teacher gave out.
    QList<QList<SourceFile>> everyStarter() const;

    /// Finds the code to assess among a student's files. `preferred` is the path of the player to
    /// take if there are several. The result has either the code or the reason why there is none.
    FoundPlayer findWork(const QList<SourceFile>& files, const QString& preferred = {}) const;
    /// Finds the code in a file, a folder or an archive. Throws InputError, Cancelled, or a
    /// ProgramError if there is none.
    Source findWorkAt(const QString& path, const Cancel& cancel) const;
    /// Returns the sentence for a student in whose files findWork() finds nothing.
    QString whatIsMissing() const;
};

/// Returns the language with this name. Throws InputError.
Language languageNamed(const QString& name);
/// Lists languages for a sentence, as in "Java or Python".
QString titlesOf(const QList<Language>& languages);

} // namespace warren
