#pragma once

#include "ui/workspace/debug/Stepping.h"
#include "ui/workspace/files/CodeSheets.h"
#include "ui_Debugger.h"

namespace warren {

/// Steps through the lines that a program ran, and shows its variables in a list and in the code.
/// The debugger only reads traces, so it can also step backwards. Whoever ran the program supplies
/// those traces, and makes the board follow stopped().
class Debugger : public QWidget {
    Q_OBJECT

public:
    using Traces = StepSearch::Traces;

    /// What to show of a whole decision, while the debugger is not at one of its lines.
    struct Summary {
        int decision = -1; ///< The decision in which the next step starts.
        QString title = {};
        QList<StepRow> rows = {};
        CodeSheets::Highlights highlights = {};
    };

    explicit Debugger(QWidget* parent = nullptr);

    /// Must be called once, before anything else. `sheets` must outlive the debugger.
    void attach(CodeSheets& sheets);
    /// Returns the words for a decision in the title, such as "Step 4".
    std::function<QString(int decision)> nameOfDecision;
    /// If set, this starts to record a decision's lines, and later calls takeRecording(). It
    /// returns false if the lines cannot be recorded.
    std::function<bool(int decision)> record;

    /// Replaces the traces. The debugger stays at its line only if `keepsStop` and the line is
    /// there.
    void setTraces(const Traces& traces, bool keepsStop = false);
    /// Takes the traces of a second run of the same game, and finishes the step that needed them.
    void takeRecording(const Traces& traces);
    void showSummary(const Summary& summary);
    /// Sets the sentence under the list.
    void setFootnote(const QString& text) { ui_.pick->setText(text); }

    const Stop& stop() const { return stop_; }
    bool canStep() const { return !traces_.isEmpty(); }
    /// Without breakpoints, a step to a breakpoint goes to the line that has the cursor.
    void step(StepSearch::Kind kind, bool isForwards);
    /// Stops at the first breakpoint in `decision` or after it, if there is one.
    void runToBreakpointFrom(int decision);
    /// Stops at a line within `decision`, or at the decision's start if that line did not run
    /// there.
    void stopWithin(int decision, const SourceLine& place);
    /// Returns the direction of the look to show on the board, or -1.
    int litLook() const;

Q_SIGNALS:
    /// A step has ended. If the stop is not at a line, showSummary() should be called for it.
    void stopped(const warren::Stop& stop);
    /// A step has run past the end or the start of the traces.
    void ranOut(bool isForwards);
    /// Emitted when litLook() may have changed.
    void pointed();
    /// Emitted when canStep() may have changed.
    void tracesChanged();

private:
    /// What to do if the search that is under way finds nothing.
    enum class Otherwise { RunOut, Wrap, Stay };

    /// Returns null unless the debugger is at a line.
    const Execution* execution() const;
    void continueSearch(bool canRecord);
    void goTo(const Stop& stop);
    void showLine();
    void toggle(const StepRow& row);
    QString describe(const QString& file, const QString& name) const;

    Ui::Debugger ui_{};
    CodeSheets* sheets_ = nullptr;
    Traces traces_;
    Stop stop_;
    int call_ = -1; ///< The call whose variables are listed.
    QSet<QString> unfolded_;
    std::optional<StepSearch> search_;
    QList<SourceLine> targets_; ///< The lines at which search_ stops.
    Otherwise otherwise_ = Otherwise::RunOut;
};

} // namespace warren
