#pragma once

#include "ui/common/PlayerChoice.h"
#include "ui_StudentPanel.h"

namespace warren {

/// One student: their report, code and lost games or requirements, over the teacher's judgement.
class StudentPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudentPanel(QWidget* parent = nullptr);

    /// `document` is null, or `index` -1, for nobody. Call it again after every change.
    void showStudent(MarkingDocument* document, int index, const Anonymizer& anonymizer);
    JudgementForm& judgement() const { return *ui_.judgement; }
    void correctCode() const;

Q_SIGNALS:
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player,
                    const warren::OpponentChoice& opponent);
    void handoutChosen(const QString& who, const QList<warren::SourceFile>& files);

private:
    const Student& student() const { return document_->book().students[index_]; }
    /// Whose code is flagged with theirs.
    QString alikeText() const;
    QString reportText() const;
    void openGame(const Board& board, const std::optional<Record>& kept);

    Ui::StudentPanel ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    Anonymizer anonymizer_;
    std::shared_ptr<const Row> listed_; ///< Whose games are in the list.
};

} // namespace warren
