#pragma once

#include "core/Record.h"
#include "grading/handout/Checklist.h"
#include "programs/run/Program.h"

namespace warren {

/// A course assignment in which the student writes a game's rules in Java, and is marked on a list
/// of requirements.
class Handout {
public:
    struct Facts {
        QString name; ///< The name in commands and files.
        QString title;
        const GameType* game;
        QString manualPage; ///< The page of docs/ that is the handout's brief.
        QList<Requirement> requirements;
        bool takesLevel = false; ///< A teacher may set the handout on another level.
    };
    /// How a student's code is run.
    struct Terms {
        std::optional<Board> level = {}; ///< The teacher's level, or nullopt for the handout's own.
        bool confined = true;
        std::shared_ptr<Budget> budget = {};
    };

    explicit Handout(Facts facts) : facts_(std::move(facts)) {}
    virtual ~Handout() = default;
    Q_DISABLE_COPY_MOVE(Handout)

    const Facts& facts() const { return facts_; }
    /// Throws InputError unless the handout can be set on this level.
    void checkLevel(const Board& level) const;
    /// Returns the files that a student starts from, which already compile.
    virtual QList<SourceFile> skeleton(const std::optional<Board>& level) const = 0;

    /// Returns the files that are a student's work for this handout, with the helper classes that
    /// they use, or an empty list. Of two files that would do, the earlier is taken.
    virtual QList<SourceFile> pick(const QList<SourceFile>& files) const = 0;
    /// Returns the sentence for a student in whose files pick() finds nothing.
    virtual QString whatIsMissing() const = 0;
    /// Calls pick() on a file, a folder or an archive. Throws InputError, Cancelled, or a
    /// ProgramError if there is nothing to pick.
    QList<SourceFile> pickAt(const QString& path, const Cancel& cancel) const;

    /// Builds the files from pick(), and checks each requirement. Throws Cancelled, or ProgramError
    /// if nothing can be checked.
    Checklist check(const QList<SourceFile>& files, const Terms& terms,
                    const Cancel& cancel) const {
        Checklist checklist = checkRequirements(files, terms, cancel);
        checklist.requirements = facts_.requirements;
        return checklist;
    }
    /// Makes the build that perform() uses, without running any of it. Throws as check() does.
    virtual void compile(const QList<SourceFile>& files, bool confined,
                         const Cancel& cancel) const = 0;
    /// Builds the files and runs them to their end, reporting each event and each line to
    /// `observer`. Throws as check() does.
    virtual void perform(const QList<SourceFile>& files, const Terms& terms, RunObserver& observer,
                         const Cancel& cancel) const = 0;

private:
    virtual Checklist checkRequirements(const QList<SourceFile>& files, const Terms& terms,
                                        const Cancel& cancel) const = 0;

    Facts facts_;
};

const QList<const Handout*>& handouts();

/// Returns the handout for which a file, a folder or an archive is one student's work. Returns null
/// for anything else, such as a player or a whole class. Throws Cancelled.
const Handout* handoutAt(const QString& path, const Cancel& cancel);

/// These two return null if there is no such handout.
const Handout* handoutNamed(const QString& name);
const Handout* handoutOf(const GameType& game);

} // namespace warren
