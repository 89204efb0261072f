#pragma once

#include "grading/handout/Probe.h"

namespace warren::puzzle {

/// Puts an instance of a student's Puzzle into any state, and calls its methods.
class PuzzleHarness {
public:
    /// The observed result of one call.
    struct Effect {
        Position after;
        QList<Position> displayed = {};
        QString printed = {};
        std::optional<CallFailure> callFailure = {};
        Value returned = {};
    };

    static const WatchedMethods& watched();
    static QString methodFor(Step step) { return watched().methods[step]; }
    static std::optional<Step> stepOf(const QString& method);

    /// Sets `probe.onEntry`. The probe must outlive this object.
    explicit PuzzleHarness(Probe& probe);
    ~PuzzleHarness() { probe_.onEntry = {}; }
    Q_DISABLE_COPY_MOVE(PuzzleHarness)

    /// Called when a watched method of the Puzzle starts. If it returns a value, the method returns
    /// that value without running.
    std::function<std::optional<Value>(const QString& method)> stub;
    std::function<void(Position)> onDisplay;

    /// Creates a new Puzzle, which may be usable even if its constructor fails: see isUsable(). A
    /// constructor that has once hung is skipped from then on.
    Effect open();
    /// Starts again with a new Puzzle that has a View, so that no earlier call can affect the next.
    void renew();
    bool isUsable() const { return puzzle_.isObject() && names_.size() == 4; }
    /// Sets each null View field of the Puzzle to a new View, and returns whether there were any.
    bool injectView();
    /// Sets the Puzzle's fields directly, without running the student's code.
    void place(Position position);
    Position position();
    /// Returns whether calling `method` at `from` changes what is inside the object in `field`.
    bool changes(const QString& field, Position from, const QString& method);
    /// Records a position as if the Puzzle had called View.display().
    void display(Position position);
    Effect call(const QString& method);
    /// Clears the probe's events, and calls `method` with the Puzzle at `position`.
    Effect callFrom(Position position, const QString& method);

private:
    std::optional<Value> handleEntry(const Probe::Entry& entry);
    void findFields();

    Probe& probe_;
    Value puzzle_;
    QStringList names_; ///< The names of the fields for x, y, yellow and red.
    QList<Position> displayed_;
    bool skipsConstructor_ = false;
};

} // namespace warren::puzzle
