#pragma once

#include "ui/page/Results.h"
#include "ui_Gallery.h"

namespace warren {

/// Lets the user choose a board: a level, a generated board of some size, or an ID.
class Gallery : public QWidget {
    Q_OBJECT

public:
    /// `results` must outlive the gallery.
    Gallery(const Results& results, QWidget* parent);

    /// Lists the boards of the same family as `current`, and selects `current`.
    void showBoards(const Board& current);
    void enterId();

Q_SIGNALS:
    /// The ID may have been typed, so it may be invalid.
    void boardChosen(const QString& id);
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const GameType& game() const;
    void listTiles();
    void fitTiles();
    /// Emits boardChosen() for a level's name or a board size.
    void choose(const QString& what);

    Ui::Gallery ui_{};
    const Results& results_;
    Board current_;
};

} // namespace warren
