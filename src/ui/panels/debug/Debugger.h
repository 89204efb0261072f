#pragma once

#include "ui/panels/code/CodeSheets.h"
#include "ui/panels/debug/LogView.h"
#include "ui/play/GameController.h"
#include "ui/play/TimelineMarks.h"
#include "ui_Debugger.h"

#include <QPointer>

namespace warren {

/// Shows how a program made the decision at the timeline's cursor: in a list of values, the code,
/// the log and the board. The debugger only reads the record, so it can also step backwards.
class Debugger : public QWidget {
    Q_OBJECT

public:
    /// Adds an Output tab to `sheets`, which must outlive the debugger.
    explicit Debugger(CodeSheets& sheets, QWidget* parent = nullptr);

    RoundButton* earlierButton() const { return ui_.earlier; }
    RoundButton* laterButton() const { return ui_.later; }

    /// Call this whenever a game is loaded, after CodeSheets::showProgram().
    void setGame(GameController& game);
    /// Updates the display to match the timeline's cursor.
    void refresh();
    const TimelineMarks& marks() const { return marks_; }

    /// Goes to the next or previous decision at which the picked line ran, wrapping at the ends. If
    /// that line never ran, or no line is picked, every traced decision counts.
    void jump(bool isForwards);
    bool canJump() const { return !index_.decisions().isEmpty(); }
    void searchLog();

Q_SIGNALS:
    void marksChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Record& record() const { return game_->timeline().record(); }
    void goTo(int decision);
    void showDecision();
    QString title() const;
    QString emptyMessage() const;
    void highlightCode();
    void drawOnBoard();
    void showPick();

    Ui::Debugger ui_{};
    CodeSheets& sheets_;
    LogView* log_;
    QPointer<GameController> game_;
    TraceIndex index_;
    TimelineMarks marks_;
    int position_ = -1; ///< The timeline position for which decision_ was computed.
    int decision_ = -1;
    bool isRevealed_ = false; ///< Whether the code has been scrolled to decision_.
};

} // namespace warren
