#pragma once

#include "ui/class/MarkingDocument.h"
#include "ui_JudgementForm.h"

#include <QMenu>

namespace warren {

/// The form for the teacher's decisions about one student. Each keystroke takes effect at once.
class JudgementForm : public QWidget {
    Q_OBJECT

public:
    explicit JudgementForm(QWidget* parent = nullptr);

    /// Shows nobody if `document` is null or `index` is -1.
    void showStudent(MarkingDocument* document, int index);
    void focusMark() const;
    void focusComment() const;
    void toggleExcused() const { ui_.excused->click(); }

Q_SIGNALS:
    void overturnWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<double> typedMark() const;
    bool hasBadMark() const;
    void takeMark();
    void showAttempts(const Markbook& book, const Student& student);
    void showGroup(const Markbook& book, const Student& student);
    void setGroup(const QString& entryId, const std::optional<QString>& group);
    void showEntries(const Markbook& book, const Student& student);
    void judge(const QString& text, const std::function<void(Judgement&)>& edit, bool isTyping);

    Ui::JudgementForm ui_{};
    QMenu members_; ///< Lists the members whom the teacher can take out of the group.
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    bool isTypingMark_ = false;
    Judgement beforeTyping_; ///< This mark stands while the text is not a mark.
    bool isShowing_ = false; ///< The program, not the teacher, is filling in the boxes.
};

} // namespace warren
