#pragma once

#include "grading/handout/Probe.h"

namespace warren::puzzle {

/// A student's Puzzle, to put in any state and to call.
class PuzzleHarness {
public:
    /// What one call did.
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

    /// It listens to `probe`, which must outlast it.
    explicit PuzzleHarness(Probe& probe);
    ~PuzzleHarness() { probe_.onEntry = {}; }
    Q_DISABLE_COPY_MOVE(PuzzleHarness)

    /// Told when one of this Puzzle's methods starts. If it gives a value, the method returns that
    /// and does not run.
    std::function<std::optional<Value>(const QString& method)> standIn;
    std::function<void(Position)> onDisplay;

    /// Makes a new Puzzle. It can be used even if its constructor failed, unless isUsable() is
    /// false. A constructor that has once run for ever is not run again.
    Effect open();
    bool isUsable() const { return puzzle_.isObject() && names_.size() == 4; }
    /// Gives it a View if it has none, and is then true.
    bool lendView();
    /// Sets its fields, with no call of its own.
    void place(Position position);
    Position position();
    /// As if it had called View.display.
    void display(Position position);
    Effect call(const QString& method);
    /// Calls `method` from that state, as the first thing on the probe's tape.
    Effect callFrom(Position position, const QString& method);

private:
    std::optional<Value> hear(const Probe::Entry& entry);
    void findFields();

    Probe& probe_;
    Value puzzle_;
    QStringList names_; ///< Of the fields for x, y, yellow and red.
    QList<Position> displayed_;
    bool skipsConstructor_ = false;
};

} // namespace warren::puzzle
