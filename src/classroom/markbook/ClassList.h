#pragma once

#include "classroom/markbook/Markbook.h"

/// Keeps a Markbook's students in step with its gradebook, which is also the list of the class.
namespace warren {

/// Finds each submission's entries, joins a group's uploads into one submission, and gives a row to
/// each student who has no work. Call this after any change to the work, the gradebook or the
/// groups.
void matchClassList(Markbook& book);

/// Gives each student's latest attempt the timing that the gradebook has for them. Unless the
/// gradebook `isFresh`, it may be older than the work, and is believed only about an upload that
/// no earlier attempt accounts for.
void applyGradebookTimes(Markbook& book, bool isFresh);

/// Throws InputError unless these are the groups that made this marking's submissions.
void checkGroups(const Markbook& book, const GroupNames& groups);

/// Adds the attempts and the ID of `newer` to a student. Returns whether other code now counts.
bool addAttempts(Student& student, const Student& newer);

} // namespace warren
