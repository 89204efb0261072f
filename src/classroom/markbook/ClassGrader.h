#pragma once

#include "classroom/markbook/Markbook.h"

namespace warren {

/// Works out what a marking lacks: the results of the students who are waiting, the baselines and
/// the comparison of code. A failure on one submission never affects another. Each function throws
/// Cancelled on request.
class ClassGrader {
public:
    /// Called with each student who now has a result. Calls come from any thread, but never
    /// overlap.
    using Progress = std::function<void(const Student&)>;

    ClassGrader(Markbook book, bool confined) : book_(std::move(book)), confined_(confined) {}

    /// Throws InputError if submissions are to be confined and cannot be. `remedy` ends the message
    /// with how to go ahead unconfined.
    static void checkConfinement(bool confined, const QString& remedy);

    void gradeWaiting(int jobs, const Cancel& cancel, const Progress& progress) const;
    std::shared_ptr<const std::vector<Grade>> gradeBaselines(int jobs, const Cancel& cancel) const;
    /// Compares the students' code as it was handed in, without running any of it.
    std::shared_ptr<const Similarity> compare(const Cancel& cancel) const;

private:
    Result resultOf(const Student& student, const Cancel& cancel) const;

    Markbook book_;
    bool confined_;
};

} // namespace warren
