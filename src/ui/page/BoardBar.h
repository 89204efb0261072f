#pragma once

#include "core/GameType.h"
#include "ui_BoardBar.h"
#include "ui_GameActions.h"

#include <QMenu>

namespace warren {

/// The bar above the board: Home, the board and player menus, the three modes, and sharing.
class BoardBar : public QWidget {
    Q_OBJECT

public:
    /// The main window's actions that the bar also offers.
    struct WindowActions {
        QAction* home;
        QAction* fullScreen;
        QList<QAction*> exports;
    };

    explicit BoardBar(QWidget* parent = nullptr);

    void setActions(const Ui::GameActions& actions, const WindowActions& window);
    /// `program` is the path of the program in the editor, if any.
    void showGame(const Record& record, const QString& program);
    /// Hides the buttons that the current mode and game do not use.
    void refresh(bool isByHand);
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

/// Returns a short label: a level's number and title, or a generated board's preset and size.
QString labelOfBoard(const Board& board);

} // namespace warren
