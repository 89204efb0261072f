#pragma once

#include "grading/handout/RunEvent.h"
#include "ui/workspace/debug/Debugger.h"

namespace warren {

/// Joins a workspace's Debugger to the live run of a handout. The run is recorded in parts, from
/// one input to the next, and each part is a decision to the Debugger.
class RunDebugger : public QObject {
    Q_OBJECT

public:
    /// `debugger` must outlive this object.
    explicit RunDebugger(Debugger& debugger);

    /// Forgets the earlier run.
    void clear();
    /// Adds the latest lines, and stops at the first breakpoint among them.
    void add(const std::shared_ptr<const RunPart>& part);
    bool isAtLine() const { return debugger_.stop().isAtLine(); }
    /// Leaves the current line, and describes the latest part instead.
    void showLatest();

Q_SIGNALS:
    /// The debugger is at a line, before which the board looked like this.
    void pictureWanted(const warren::Picture& picture);
    /// The debugger has stepped past the last line, to where the program is now.
    void caughtUp();

private:
    Debugger& debugger_;
    QMap<int, std::shared_ptr<const RunPart>> parts_;
};

} // namespace warren
