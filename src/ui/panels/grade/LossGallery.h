#pragma once

#include "ui/common/Task.h"
#include "ui/panels/grade/LossGroups.h"
#include "ui/play/BoardScene.h"
#include "ui_LossGallery.h"

namespace warren {

/// A grade's lost games by cause, each as a picture of its last moments. A picture is made when it
/// comes into view, from a game that is replayed on another thread.
class LossGallery : public QWidget {
    Q_OBJECT

public:
    using MakeView = std::unique_ptr<BoardScene> (*)();

    explicit LossGallery(QWidget* parent = nullptr);

    /// Empties it, for a grade of a game that has this view.
    void reset(MakeView makeView);
    /// The same grade as before the last reset(), as far as it has got.
    void setGrading(const ComparedGrade& grading);
    bool isEmpty() const { return ui_.causes->currentRow() < 0; }

Q_SIGNALS:
    /// A game was clicked, or chosen with Enter. `kept` is how a program played it.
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
