#pragma once

#include "ui/page/GameActions.h"
#include "ui/sound/Speaker.h"
#include "ui_GamePage.h"

namespace warren {

class Gallery;

/// The page that all the games share. It lays out the board, the bars, the side panels and the
/// gallery, and keeps them in step with the game that its GameNavigator has chosen.
class GamePage : public QWidget {
    Q_OBJECT

public:
    using Mode = GameNavigator::Mode;

    explicit GamePage(QWidget* parent = nullptr);

    /// Must be called once, before anything else. The session must outlive this widget.
    GameActions::Menus attach(Session& session, const BoardBar::WindowActions& window);
    GameNavigator& navigator() { return navigator_; }
    EditorLink& editor() const { return ui_.panels->editor(); }
    /// Returns null until a game has been shown.
    GameController* controller() const { return navigator_.controller(); }
    Mode mode() const { return navigator_.mode(); }
    QString programPath() const { return editor().path(); }
    Workspace& workspace() const { return editor().workspace(); }

    void enter(Mode mode);
    /// Opens someone's game near its end, with their code and the debugger. Throws InputError.
    void review(const Board& board, const PlayerChoice& player,
                const OpponentChoice& opponent = {});
    /// Sets an assignment's terms, which apply while its game is shown.
    void setTerms(std::optional<CodeTerms> terms);
    /// Enlarges the bars and the stage for a projector.
    void setPresenting(bool presenting);
    /// Stores the layout and any unsaved code. Returns false if the code could not be kept.
    bool remember() const;
    /// Updates the actions and the widgets. The actions are disabled while the page is hidden.
    void refresh();

Q_SIGNALS:
    /// The page has a game to show, and should come to the front.
    void wanted();
    /// The player's file has been opened, saved, or changed by another program.
    void programSaved();
    /// The mode, the game or the player has changed.
    void modeChanged();

protected:
    // A focus proxy would make Tab skip the widgets before the board.
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    BoardView& boardView() const { return ui_.stage->board(); }
    void connectNavigator();
    void connectActions();
    void connectWidgets();
    void showGame();
    void showTransport();
    void showPrinted();
    void applySpeed();
    void scaleBars();
    void playSound();
    /// Shows how to play, the first time that a person plays each family.
    void teachOnce();
    bool isGalleryOpen() const { return ui_.body->currentWidget() != ui_.table; }
    void openGallery();
    void closeGallery();

    Ui::GamePage ui_{};
    GameNavigator navigator_;
    GameActions actions_{*this, navigator_};
    Gallery* gallery_ = nullptr;                              ///< Created on first use.
    std::tuple<const GameType*, Mode, PlayerId> announced_{}; ///< As of the last modeChanged().
    Speaker* speaker_ = new Speaker;
    bool isPresenting_ = false;
};

} // namespace warren
