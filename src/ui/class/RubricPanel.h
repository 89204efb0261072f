#pragma once

#include "ui/class/MarkingDocument.h"
#include "ui_RubricPanel.h"

namespace warren {

/// Applies the rubric's items to one student, and edits the rubric for the whole class.
class RubricPanel : public QWidget {
    Q_OBJECT

public:
    explicit RubricPanel(QWidget* parent = nullptr);

    /// Shows nobody if `document` is null or `index` is -1. Call this again after every change.
    void showStudent(MarkingDocument* document, int index);
    void addItem() const { ui_.rubricItems->addItem(); }
    void focusItems() const { ui_.rubricItems->setFocus(); }
    /// Applies the item in this row to the student, or takes it back.
    void toggle(int row);
    void setFinished(bool isFinished);

private:
    bool canBeMarked() const;
    qsizetype finishedCount() const;
    void setRubric(const Rubric& rubric);

    Ui::RubricPanel ui_{};
    MarkingDocument* document_ = nullptr;
    int index_ = -1;
};

} // namespace warren
