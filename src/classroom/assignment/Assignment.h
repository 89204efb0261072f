#pragma once

#include "classroom/assignment/Tasks.h"
#include "core/FileNames.h"
#include "core/JsonFormat.h"

#include <variant>

namespace warren {

/// What a teacher sets: a task, and how it is marked. An Assignment is a plain value, and owns
/// every default. Students are given the whole of it, so it never holds the marking seed.
struct Assignment {
    std::variant<PlayerTask, HandoutTask> task = {};
    MarkScheme scheme = {};
    QString title = {};
    QString brief = {};             ///< What students are told, in Markdown.
    QList<Language> languages = {}; ///< The languages allowed; empty allows them all.
    QList<SourceFile> starter = {}; ///< The teacher's starter code; empty for Warren's own.

    /// Returns the default assignment of a game, which is also what free practice uses.
    static Assignment forGame(const GameType& game);
    /// Returns the default assignment of the game or handout with this name. Throws InputError.
    static Assignment named(const QString& name);
    /// Returns the names of all the games, and then of all the handouts.
    static QStringList names();

    static const JsonFormat& format();
    /// Opening, reading and saving all throw InputError, as does a failed check().
    static Assignment open(const QString& path);
    static Assignment fromJson(const JsonFields& fields);
    void save(const QString& path) const;
    QJsonObject toJson() const;
    QByteArray fileBytes() const;

    /// Throws InputError if the terms contradict each other.
    void check() const;
    TaskInfo info() const;
    QString name() const { return info().name; }
    QString heading() const { return title.isEmpty() ? info().subject : title; }
    /// Describes in a few words what is played or checked. Pass the seed only for a teacher.
    QString terms(std::optional<Seed> seed = {}) const;
    /// Explains in a sentence how a result becomes a mark.
    QString rule() const;
    /// Returns the seconds of CPU time and sleep that one submission gets by default.
    qint64 defaultBudget() const;
    /// Returns whether assess() measures the same under both, so that only the marks can differ.
    bool measuresSameAs(const Assignment& other) const;

    /// Returns whether work written for the game or handout `name` suggests a wrong assignment.
    bool isOtherSubject(const QString& name) const;

    /// Returns the default assignment named `name`, but with this title, brief, points, late
    /// penalty and, where both play generated boards, number of games. Throws InputError.
    Assignment withSubject(const QString& name) const;
    /// Sets the levels. A level file's ID becomes its bare name, which hides the teacher's folders.
    void setLevels(QList<Board> boards);
    /// Sets the starter from a file, a folder or an archive. Throws InputError.
    void readStarter(const QString& path);

    bool allows(Language language) const {
        return languages.isEmpty() || languages.contains(language);
    }
    /// Returns the allowed languages in which the task can be written.
    QList<Language> usableLanguages() const;
    /// Returns the files that a student starts from, with paths relative to the student's folder.
    QList<SourceFile> starterIn(Language language) const;

    /// Finds the code to assess among a student's files. `preferred` is the path of the player to
    /// take if there are several.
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
