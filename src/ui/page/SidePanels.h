#pragma once

#include "ui/page/EditorLink.h"
#include "ui_SidePanels.h"

namespace warren {

class GameDebugger;

/// The tabs beside the board in Code mode: the editor with its debugger, the grade, the history and
/// the coach.
class SidePanels : public QTabWidget {
    Q_OBJECT

public:
    explicit SidePanels(QWidget* parent = nullptr);

    /// Must be called once, before anything else.
    void attach(GameNavigator& navigator, GameActions& actions);
    EditorLink& editor() const { return *editor_; }
    GameDebugger& debugger() const { return *debugger_; }

    /// Enters Code mode with the editor in front.
    void showEditor() { showPanel(ui_.codePanel); }
    void setOpen(bool isOpen);
    /// Stores which tab is open, for the next run.
    void remember() const;
    /// Tells the panels of the current board, players and terms.
    void showGame();
    /// Follows the current position.
    void refresh();
    /// Cancels the work of the Grade tab or the Coach tab, if that tab is in front.
    void cancelGrading();

private:
    void showPanel(QWidget* panel);
    void connectActions(GameActions& actions);
    void connectPanels();
    bool isCoachAllowed() const;
    void askCoach();
    void showExample(const CoachFinding& finding, bool isOtherMove, const OpponentChoice& opponent);

    Ui::SidePanels ui_{};
    GameNavigator* navigator_ = nullptr;
    GameActions* actions_ = nullptr;
    GameDebugger* debugger_ = nullptr;
    std::unique_ptr<EditorLink> editor_;
    /// Finishes showing a finding's example, once the program has played that game.
    std::function<void()> afterPlaying_;
};

} // namespace warren
