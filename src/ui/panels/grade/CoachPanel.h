#pragma once

#include "grading/coach/Coach.h"
#include "ui/panels/grade/GradeRequest.h"
#include "ui/panels/grade/LossGallery.h"
#include "ui_CoachPanel.h"

namespace warren {

/// Asks the coach about the student's player without holding up the window, and shows its findings.
class CoachPanel : public QWidget {
    Q_OBJECT

public:
    explicit CoachPanel(QWidget* parent = nullptr);

    /// Clears the findings if they were about another game or program. `program` may be empty.
    void setGame(const GameType& game, const QString& program, LossGallery::MakeView makeView);
    /// Coaches the program on the boards and against the opponent of `request`.
    void start(const GradeRequest& request);
    void cancel();

Q_SIGNALS:
    /// The user has asked for the coach, so start() should be called.
    void wanted();
    /// The findings are complete. Each note is one finding.
    void found(const QList<warren::SourceNote>& notes);
    /// The user has chosen a finding's example, as it was played or else with the other move.
    void exampleChosen(const warren::CoachFinding& finding, bool isOtherMove,
                       const warren::OpponentChoice& opponent);

private:
    void showReport(const CoachReport& report, const QList<SourceFile>& files);
    QWidget* cardOf(const CoachFinding& finding, const QList<SourceFile>& files);

    Ui::CoachPanel ui_{};
    const GameType* game_ = nullptr;
    QString program_;
    OpponentChoice opponent_;
    LossGallery::MakeView makeView_ = nullptr;
    QStringList shown_; ///< The evidence on each card, by which a change of findings is noticed.
    Task task_;
};

} // namespace warren
