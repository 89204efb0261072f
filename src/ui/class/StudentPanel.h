#pragma once

#include "ui/common/PlayerChoice.h"
#include "ui_StudentPanel.h"

namespace warren {

/// Shows one student's report, code, and lost games or requirements, above the JudgementForm.
class StudentPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudentPanel(QWidget* parent = nullptr);

    /// Shows nobody if `document` is null or `index` is -1. Call this again after every change.
    void showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer);
    JudgementForm& judgement() const { return *ui_.judgement; }
    /// Brings the student's files to the front.
    CodeSheet& showCode() const;
    /// Overturns the selected requirement if the requirements are in front, and otherwise the
    /// automatic part as a whole.
    void overturn();

Q_SIGNALS:
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player,
                    const warren::OpponentChoice& opponent);
    void handoutChosen(const QString& who, const QList<warren::SourceFile>& files);

private:
    const Student& student() const { return document_->book().students[index_]; }
    /// Names the students whose code is flagged as like this student's.
    QString alikeText() const;
    QString reportText() const;
    /// Asks for a reason if the verdict goes against Warren's own result.
    void judgeRequirement(const QString& name, std::optional<bool> holds);
    void overturnMark();
    void openGame(const Board& board, const std::optional<Record>& kept);

    Ui::StudentPanel ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    Anonymizer anonymizer_;
    std::shared_ptr<const Result> listed_; ///< The result whose lost games are listed.
};

} // namespace warren
