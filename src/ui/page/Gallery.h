#pragma once

#include "ui/page/Results.h"
#include "ui_Gallery.h"

namespace warren {

/// Where a board is chosen: a picture of each level with its stars, the sizes of generated
/// boards, the rules, and an ID. Nothing changes in the game until one is chosen.
class Gallery : public QWidget {
    Q_OBJECT

public:
    /// `results` must outlast it.
    Gallery(const Results& results, QWidget* parent);

    /// Lists the boards of this one's game, and points at it.
    void showBoards(const Board& current);
    void enterId();

Q_SIGNALS:
    /// An ID, as typed or as made from a choice. It may be a bad one.
    void boardChosen(const QString& id);
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const GameType& game() const;
    void list();
    void fitTiles();
    /// By a level's name, or a size.
    void choose(const QString& what);

    Ui::Gallery ui_{};
    const Results& results_;
    Board current_;
};

} // namespace warren
