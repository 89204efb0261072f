#pragma once

#include "core/Record.h"
#include "grading/handout/Checklist.h"
#include "programs/run/Program.h"

namespace warren {

/// An assignment in which the student writes the game's rules, in Java, and is marked on a list of
/// requirements.
class Handout {
public:
    struct Facts {
        QString name; ///< As in commands.
        QString title;
        const GameType* game;
        QString manualPage; ///< Its brief, in docs/.
        QList<Requirement> requirements;
        bool takesLevel = false;
    };

    /// How it is checked.
    struct Terms {
        std::optional<Board> level = {}; ///< If it takes one. Nothing for the handout's own.
        bool confined = true;
        std::shared_ptr<Budget> budget = {};
    };

    explicit Handout(Facts facts) : facts_(std::move(facts)) {}
    virtual ~Handout() = default;
    Q_DISABLE_COPY_MOVE(Handout)

    const Facts& facts() const { return facts_; }
    /// Throws InputError unless it can be set on this level.
    void checkLevel(const Board& level) const;

    /// What a student starts from. It compiles.
    virtual QList<SourceFile> skeleton(const std::optional<Board>& level) const = 0;
    /// Those of someone's files that are this assignment, with the helpers that they use; empty if
    /// none is. Where two would do, the earlier wins.
    virtual QList<SourceFile> pick(const QList<SourceFile>& files) const = 0;
    /// The sentence for someone in whose files pick() finds nothing.
    virtual QString whatIsMissing() const = 0;
    /// pick() for a file, a folder or an archive. Throws InputError, Cancelled, or a ProgramError
    /// if there is nothing to pick.
    QList<SourceFile> pickAt(const QString& path, const Cancel& cancel) const;

    /// Builds the files from pick(), and checks each requirement. Throws Cancelled, or ProgramError
    /// as a player's build does.
    virtual Checklist check(const QList<SourceFile>& files, const Terms& terms,
                            const Cancel& cancel) const = 0;
    /// Builds them and runs them for `observer`, until they end. Throws as check() does.
    virtual void perform(const QList<SourceFile>& files, const Terms& terms, RunObserver& observer,
                         const Cancel& cancel) const = 0;

private:
    Facts facts_;
};

/// The one list of the handouts.
const QList<const Handout*>& handouts();
/// The handout that a file, a folder or an archive is one student's work for; null if it is
/// anything else, such as a player or a whole class. Throws Cancelled.
const Handout* handoutAt(const QString& path, const Cancel& cancel);
/// Each is null if there is none.
const Handout* handoutNamed(const QString& name);
const Handout* handoutOf(const GameType& game);

} // namespace warren
