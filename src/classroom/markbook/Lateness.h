#pragma once

#include "classroom/markbook/Markbook.h"

namespace warren {

/// How late the attempt that counts is, from all that the teacher and the learning system have
/// said.
struct Lateness {
    /// The days before any extension of the teacher's. Is nullopt if they are unknown.
    std::optional<int> days = 0;
    int daysCharged = 0; ///< `days`, less the teacher's extension.
    bool isLate = false;
    bool hasExtension = false; ///< Either the teacher or the learning system gave an extension.
    /// Tells the teacher what is needed, if there is no mark because the days are unknown.
    QString needed = {};

    static Lateness of(const Student& student, const Markbook& book);
};

} // namespace warren
