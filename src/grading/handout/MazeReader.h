#pragma once

#include "grading/handout/MazeHarness.h"

namespace warren::demon {

/// Reads a maze from the fields of a student's Room and Player objects, at any line of a run.
class MazeReader {
public:
    /// Learns which field holds each door, from its name or else by linking some rooms.
    MazeReader(Probe& probe, MazeHarness& harness);

    /// Returns false if no field holds a door, as when the student keeps the doors in an array.
    bool findsDoors() const;
    Picture operator()(const Execution& execution, int event) const;

private:
    std::array<QString, 4> doorFields_; ///< Indexed by Side.
    QString demonField_;
    QString roomField_;
    QString scoreField_;
};

} // namespace warren::demon
