#pragma once

#include "ui/class/ClassTable.h"
#include "ui_StudentsPage.h"

#include <QSortFilterProxyModel>

namespace warren {

/// The table of the class, beside a StudentPanel that shows the selected student.
class StudentsPage : public QWidget {
    Q_OBJECT

public:
    explicit StudentsPage(QWidget* parent = nullptr);

    /// `document` may be null. Call this again after every change to the marking.
    void showClass(MarkingDocument* document, const Anonymizer& anonymizer);
    StudentPanel& panel() const { return *ui_.studentPanel; }
    RubricPanel& rubric() const { return *ui_.rubricPanel; }
    /// Finishes the selected student's rubric, and selects the next student.
    void finishAndStep();
    /// Returns the selected student's index in the marking, or -1.
    int current() const;
    void select(const QString& name);
    /// Moves the selection down by this many rows of the sorted table.
    void step(int by);
    /// Selects the next student who needs a look, wrapping at the end. Returns false if none does.
    bool selectNextInDoubt();

private:
    void showStudent();
    int studentAt(int row) const;
    /// Returns the row that step() would select, which is outside the table if there is none.
    int rowAway(int by) const;
    void selectRow(int row);

    Ui::StudentsPage ui_{};
    MarkingDocument* document_ = nullptr;
    Anonymizer anonymizer_;
    ClassTable table_;
    QSortFilterProxyModel sorted_;
    QString chosen_; ///< The selected student's name, which survives a reset of the model.
    bool isUpdating_ = false;
};

} // namespace warren
