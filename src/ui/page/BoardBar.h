#pragma once

#include "core/GameType.h"
#include "ui_BoardBar.h"

namespace warren {

class Results;

/// Shows and chooses the board, the rules, the player and the ID.
class BoardBar : public QWidget {
    Q_OBJECT

public:
    explicit BoardBar(QWidget* parent = nullptr);

    /// `program` is the path of the program in the editor, if any.
    void showGame(const Record& record, const QString& program, const Results& results);

    void chooseBoard();
    void choosePlayer();
    void enterId();
    void setCopyAction(QAction* action);

Q_SIGNALS:
    /// An ID, as typed or as made from a choice. It may be a bad one.
    void boardChosen(const QString& id);
    void rulesChosen(const QString& game);
    void playerChosen(const warren::PlayerId& player);
    void programWanted();

private:
    void listBoards(const Board& board, const Results& results);
    void takeBoard(int index);

    Ui::BoardBar ui_{};
    const GameType* game_ = nullptr;
    int shownBoard_ = 0;
    int shownPlayer_ = 0;
};

} // namespace warren
