#pragma once

#include "ui/common/Task.h"
#include "ui/panels/grade/LossGroups.h"
#include "ui/play/BoardScene.h"
#include "ui_LossGallery.h"

namespace warren {

/// Shows a grade's lost games by cause, each as a thumbnail of the position before the end. A
/// thumbnail is drawn when it scrolls into view, from a game replayed on another thread.
class LossGallery : public QWidget {
    Q_OBJECT

public:
    using MakeView = std::unique_ptr<BoardScene> (*)();

    explicit LossGallery(QWidget* parent = nullptr);

    /// Clears the gallery for a new grade. `makeView` creates the scene that draws the thumbnails.
    void reset(MakeView makeView);
    /// Shows the results so far. Call reset() first if `grading` is a different grade.
    void setGrading(const ComparedGrade& grading);
    bool isEmpty() const { return ui_.causes->currentRow() < 0; }

Q_SIGNALS:
    /// Emitted on a click or Enter. `kept` is the game's record, if the grade stored one.
    void gameChosen(const warren::Board& board, const std::optional<warren::Record>& kept);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Record> keptGame(qint64 index) const;
    void choose(const QListWidgetItem* thumbnail);
    void listGames();
    void drawNext();
    QIcon pictureOf(const Timeline& timeline);

    Ui::LossGallery ui_{};
    ComparedGrade grading_;
    QList<LossGroup> groups_;
    bool isCausePicked_ = false;
    int listedCause_ = -1;
    MakeView makeView_ = nullptr;
    std::unique_ptr<BoardScene> view_;
    Task task_;
};

} // namespace warren
