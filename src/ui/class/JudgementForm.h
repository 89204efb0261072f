#pragma once

#include "ui/class/MarkingDocument.h"
#include "ui_JudgementForm.h"

namespace warren {

/// The teacher's say on one student. Each key takes effect at once, so nothing is ever pending.
class JudgementForm : public QWidget {
    Q_OBJECT

public:
    explicit JudgementForm(QWidget* parent = nullptr);

    /// `document` is null, or `index` -1, for nobody.
    void showStudent(MarkingDocument* document, int index);
    void focusMark() const;
    void focusComment() const;
    void toggleExcused() const { ui_.excused->click(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<double> typedMark() const;
    void showEntries(const Markbook& book, const Student& student);
    void judge(const QString& text, const std::function<void(Judgement&)>& edit, bool isTyping);

    Ui::JudgementForm ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
    bool isShowing_ = false; ///< The boxes are being changed, and not by the teacher.
};

} // namespace warren
