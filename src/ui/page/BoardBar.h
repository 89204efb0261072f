#pragma once

#include "core/GameType.h"
#include "ui_BoardBar.h"
#include "ui_GameActions.h"

#include <QMenu>

namespace warren {

/// Above the scene: the way home, the board, who plays whom, the three modes, and sharing.
class BoardBar : public QWidget {
    Q_OBJECT

public:
    /// The window's own actions that have a place here.
    struct WindowActions {
        QAction* home;
        QAction* fullScreen;
        QList<QAction*> exports;
    };

    explicit BoardBar(QWidget* parent = nullptr);

    void setActions(const Ui::GameActions& actions, const WindowActions& window);
    /// `program` is the path of the program in the editor, if any.
    void showGame(const Record& record, const QString& program);
    /// Shows only what the mode and the game use.
    void refresh(bool isPlaying);
    void choosePlayer();
    void chooseOpponent();

Q_SIGNALS:
    void playerChosen(const warren::PlayerId& player);
    void opponentChosen(const warren::PlayerId& opponent);
    void otherSideChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showOpponent(const Record& record);

    Ui::BoardBar ui_{};
    QMenu players_;
    QMenu opponents_;
    QMenu sharing_;
    QAction* code_ = nullptr;
    QAction* id_ = nullptr;
};

/// A board in a few words: a level's number and title, or a generated one's kind and size.
QString labelOfBoard(const Board& board);

} // namespace warren
