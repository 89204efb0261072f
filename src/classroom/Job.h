#pragma once

#include "classroom/Student.h"
#include "classroom/assignment/Assignment.h"

namespace warren {

/// How an assignment's work is found, graded and put into words: by playing games, or by checking a
/// handout's requirements. Any thread may use it.
class Job {
public:
    /// How students' code is run.
    struct Running {
        static constexpr qint64 mostBudget = 10'000'000;

        bool confined = true;
        /// The seconds of CPU time and sleep for each submission; 0 for usualBudget().
        qint64 budget = 0;
    };

    /// A spreadsheet's cells, each under its heading.
    using Cells = QList<std::pair<QString, QString>>;

    /// The assignment must pass its check().
    static std::shared_ptr<const Job> of(const Assignment& assignment, Seed seed);

    Job(const Assignment& assignment, Seed seed)
        : assignment_(assignment), batch_(assignment.batch(seed)) {}
    virtual ~Job() = default;
    Q_DISABLE_COPY_MOVE(Job)

    const Assignment& assignment() const { return assignment_; }
    const Batch& batch() const { return batch_; }
    double points() const { return assignment_.marking.points; }
    /// Whether the seed decides anything.
    bool isSeeded() const { return assignment_.handout == nullptr && batch_.levels.isEmpty(); }
    /// Whether the rows of `other` hold for this too.
    bool gradesAs(const Job& other) const;
    /// What to tell a teacher who marks on this seed; usually nothing.
    QString seedWarning() const;

    /// The work among someone's files: the player at `preferred` if that is one.
    virtual FoundPlayer pick(const QList<SourceFile>& files, const QString& preferred) const = 0;
    /// The same in a file, a folder or an archive. Throws InputError, ProgramError or Cancelled.
    virtual Source pickAt(const QString& path, const Cancel& cancel) const = 0;
    /// The sentence for someone in whose files pick() finds nothing.
    virtual QString whatIsMissing() const = 0;
    virtual qint64 usualBudget() const = 0;
    /// These three throw ProgramError or Cancelled.
    virtual void build(const Source& source, bool confined, const Cancel& cancel) const = 0;
    virtual Row run(const Source& source, const Running& running, const Cancel& cancel) const = 0;
    /// The built-in players on the same terms, with the best last.
    virtual std::vector<Grade> baselines(int /*jobs*/, bool /*confined*/,
                                         const Cancel& /*cancel*/) const {
        return {};
    }

    /// A few words on what is played or checked.
    virtual QString terms(Seeds seeds) const = 0;
    /// The heading of result().
    virtual QString resultLabel() const = 0;
    /// The mark that the work itself earns; nothing if Warren cannot say.
    std::optional<double> markOf(const Student& student) const;

    // Each of these needs a row that has run. `best` is the best yardstick, or null.
    /// How it did, in a word or two,
    virtual QString result(const Student& student) const = 0;
    /// in a sentence,
    virtual QString headline(const Student& student) const = 0;
    /// and in full, without the mark.
    virtual QString report(const Student& student, const Grade* best, Seeds seeds) const = 0;
    /// What is wrong with it, a sentence each.
    virtual QStringList warnings(const Student& student) const = 0;
    virtual QStringList flags(const Student& student) const = 0;
    /// A sentence on how the result becomes a mark.
    virtual QString rule() const = 0;

    // These take any row.
    virtual QJsonObject toJson(const Student& student) const = 0;
    /// A row's columns from the mark on. `shared` has those that every job's rows have.
    virtual Cells cells(const Student& student, const Grade* best,
                        const QMap<QString, QString>& shared) const = 0;
    /// The tests and any leaderboard of Gradescope's results. `feedback` is all the rest to say.
    virtual QJsonObject toGradescope(const Student& student, const QString& feedback) const = 0;

protected:
    virtual std::optional<double> markOfRun(const Student& student) const = 0;
    std::shared_ptr<Budget> budgetFor(const Running& running) const;
    static QJsonObject gradescopeTest(const QString& name, double score, double most, bool passed,
                                      const QString& output);

private:
    Assignment assignment_;
    Batch batch_;
};

std::shared_ptr<const Job> gamesJob(const Assignment& assignment, Seed seed);
std::shared_ptr<const Job> handoutJob(const Assignment& assignment, Seed seed);

/// A number of points, with no more decimals than it needs.
QString pointsText(double points);

} // namespace warren
