#pragma once

#include "classroom/Markbook.h"

namespace warren {

/// Works out what a marking lacks. Nothing that goes wrong with one submission costs any other its
/// row. Each method throws Cancelled.
class ClassGrader {
public:
    /// Called from any thread, one at a time, with a student who now has a row.
    using Progress = std::function<void(const Student&)>;

    ClassGrader(Markbook book, bool confined) : book_(std::move(book)), confined_(confined) {}

    /// Throws InputError if submissions are to be confined and cannot be. `remedy` completes its
    /// message, with how to go ahead without.
    static void checkConfinement(bool confined, const QString& remedy);

    /// Grades everyone who is waiting.
    void gradeWaiting(int jobs, const Cancel& cancel, const Progress& progress) const;
    std::shared_ptr<const std::vector<Grade>> gradeYardsticks(int jobs, const Cancel& cancel) const;
    /// Compares the code as it was handed in. It runs none of it.
    std::shared_ptr<const Similarity> compare(const Cancel& cancel) const;

private:
    Row rowOf(const Student& student, const Cancel& cancel) const;
    Row withoutWork(const Student::Files& work, const FoundPlayer& pick) const;

    Markbook book_;
    bool confined_;
};

} // namespace warren
