#pragma once

#include "ui/panels/code/LogView.h"
#include "ui/play/GameController.h"
#include "ui/play/TimelineMarks.h"
#include "ui/workspace/Workspace.h"

#include <QPointer>

namespace warren {

/// Joins a workspace's Debugger to the game on the board. Moving along the timeline shows a summary
/// of each decision, and stepping through a decision's lines puts the board just before that move.
class GameDebugger : public QObject {
    Q_OBJECT

public:
    /// Adds an Output tab to `workspace`, which must outlive this object.
    explicit GameDebugger(Workspace& workspace);

    /// Call this whenever a game is loaded, after Workspace::showProgram().
    void setGame(GameController& game);
    /// Updates the display to match the timeline's cursor.
    void refresh();
    const TimelineMarks& marks() const { return marks_; }
    void searchLog();

Q_SIGNALS:
    void marksChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Record& record() const { return game_->timeline().record(); }
    void goTo(int decision);
    void follow(const Stop& stop);
    bool startRecording(int decision);
    void showDecision();
    int stepOf(int decision) const;
    QString title() const;
    QString emptyMessage() const;
    CodeSheets::Highlights highlights() const;
    void drawOnBoard();
    void showPick();

    Debugger& debugger_;
    CodeSheets& sheets_;
    LogView* log_;
    QPointer<GameController> game_;
    TraceIndex index_;
    TimelineMarks marks_;
    int position_ = -1; ///< The timeline position for which decision_ was computed.
    int decision_ = -1;
    bool isRevealed_ = false; ///< Whether the code has been scrolled to decision_.
    Task recorder_;
};

} // namespace warren
