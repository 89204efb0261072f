#pragma once

#include "ui/panels/code/CodeSheets.h"
#include "ui/panels/debug/LogView.h"
#include "ui/play/GameController.h"
#include "ui/play/TimelineMarks.h"
#include "ui_Debugger.h"

#include <QPointer>

namespace warren {

/// Shows how the program on the board made the decision at the timeline's cursor: in its own list,
/// in the code, in the log and on the board. It only reads the record, so it runs backwards too.
class Debugger : public QWidget {
    Q_OBJECT

public:
    /// Adds the log to the sheets, which must outlast it.
    explicit Debugger(CodeSheets& sheets, QWidget* parent = nullptr);

    RoundButton* earlierButton() const { return ui_.earlier; }
    RoundButton* laterButton() const { return ui_.later; }

    /// Call it whenever a game is loaded, once the sheets have its code.
    void setGame(GameController& game);
    /// Catches up with the cursor.
    void refresh();
    const TimelineMarks& marks() const { return marks_; }

    /// Goes to the next decision at which the picked line ran, or the one before, and round at the
    /// ends. With no such line it goes to any.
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
    QString whyNothing() const;
    void lightCode();
    void drawOnBoard();
    void showPick();

    Ui::Debugger ui_{};
    CodeSheets& sheets_;
    LogView* log_;
    QPointer<GameController> game_;
    TraceIndex index_;
    TimelineMarks marks_;
    int position_ = -1; ///< The cursor that `decision_` was found for.
    int decision_ = -1;
    bool isRevealed_ = false; ///< Whether the code has been scrolled to that decision.
};

} // namespace warren
