#pragma once

#include "grading/handout/RunEvent.h"
#include "programs/languages/ProgramError.h"

#include <QJsonArray>
#include <QMap>

namespace warren {

/// One thing that a handout asks for.
struct Requirement {
    QString name;  ///< The name in commands and JSON.
    QString title; ///< What must hold, in words for a student.
    bool isExtra = false;
};

/// Whether a student's code meets one requirement and, if not, why and where.
struct Finding : SourceNote {
    enum class Result { Pass, Fail, ByHand };

    QString name;
    Result result;
    QList<RunEvent> example; ///< The events that led to a failure. They are not saved.

    /// `message` says what was tried, what happened and what was expected. Any lines after its
    /// first are a table, which needs a fixed-width font.
    Finding(QString name = {}, Result result = Result::Pass, QString message = {},
            SourceLine place = {}, QList<RunEvent> example = {})
        : SourceNote(std::move(message), std::move(place)), name(std::move(name)), result(result),
          example(std::move(example)) {}

    /// Returns "pass", "fail" or "by-hand".
    QString resultWord() const;
};

/// The weights that the teacher has given to requirements, by name.
using Weights = QMap<QString, double>;

/// Returns the weight that earns full marks, which leaves out extra credit.
double totalWeight(const QList<Requirement>& requirements, const Weights& weights);
/// Returns a requirement's weight. By default that is 1, or a tenth of the total for extra credit.
double weightOf(const Requirement& requirement, const QList<Requirement>& all,
                const Weights& weights);
/// Throws InputError if extra credit weighs so much that the weight must be a mistake.
void checkExtraCredit(const QList<Requirement>& requirements, const Weights& weights);

/// The teacher's decision on whether a requirement is met.
struct Verdict {
    bool holds = false;
    QString reason = {}; ///< A verdict overturns Warren's own result only if it has a reason.

    bool operator==(const Verdict&) const = default;
};

/// The findings on a student's code: one for each of a handout's requirements, in the same order.
struct Checklist {
    QList<Finding> findings = {};
    QList<Requirement> requirements = {};
    /// The compiler's errors, if only some of the files could be built. They are not saved.
    std::optional<ProgramError> buildError = {};

    qsizetype count(Finding::Result result) const;
    /// Returns the share of the points earned: up to 1, plus any extra credit. Returns nullopt
    /// while a requirement that counts is still to be checked by hand.
    std::optional<double> share(const Weights& weights = {}) const;
    /// Returns the checklist with the teacher's verdicts, which are by requirement.
    Checklist settled(const QMap<QString, Verdict>& verdicts) const;

    /// Returns how many requirements are met, as in "6 of 7".
    QString score() const;
    /// Lists each requirement with its result and message.
    QString text() const;
    QJsonArray toJson() const;
    /// Leaves out any requirement that was added to the handout after these findings were saved.
    static Checklist fromJson(const QJsonArray& json, const QList<Requirement>& requirements);
};

/// Returns the one sentence that gives the result.
QString headlineOf(const Checklist& checklist);

/// Reads weights written as "walls=2,shape=0". Throws InputError.
Weights readWeights(const QString& text, const QList<Requirement>& requirements);

} // namespace warren
