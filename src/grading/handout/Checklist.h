#pragma once

#include "grading/handout/RunEvent.h"

#include <QJsonArray>
#include <QMap>

namespace warren {

/// One thing that a handout asks for.
struct Requirement {
    QString name;  ///< As in commands and JSON.
    QString title; ///< What must hold, for a student to read.
    bool isExtra = false;
};

/// How someone's code stands to one requirement.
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

    /// "pass", "fail" or "by-hand".
    QString resultWord() const;
};

/// How much each requirement counts, by name. One that is not listed counts 1.
using Weights = QMap<QString, double>;

/// A finding for each of a handout's requirements, in their order.
struct Checklist {
    static constexpr double extraCredit = 0.1;

    QList<Finding> findings;

    qsizetype count(Finding::Result result) const;
    /// The share of the points earned: up to 1, and `extraCredit` more. A requirement that is still
    /// to be checked by hand is left out, so it counts neither for nor against. If that leaves
    /// none, there is no share.
    std::optional<double> share(const QList<Requirement>& requirements,
                                const Weights& weights = {}) const;
    /// With the teacher's verdicts, by name, on those that were to be checked by hand.
    Checklist settled(const QMap<QString, bool>& verdicts) const;

    /// A line for each requirement, and its message.
    QString text() const;
    QJsonArray toJson() const;
    static Checklist fromJson(const QJsonArray& json);
};

/// Reads "walls=2,shape=0". Throws InputError.
Weights readWeights(const QString& text, const QList<Requirement>& requirements);

} // namespace warren
