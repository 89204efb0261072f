#pragma once

#include "ui/class/ClassTable.h"
#include "ui_StudentsPage.h"

#include <QSortFilterProxyModel>

namespace warren {

/// The class's table beside the student who is chosen in it.
class StudentsPage : public QWidget {
    Q_OBJECT

public:
    explicit StudentsPage(QWidget* parent = nullptr);

    /// `document` may be null. Call it again after every change.
    void showClass(MarkingDocument* document, const Anonymizer& anonymizer);
    StudentPanel& panel() const { return *ui_.studentPanel; }
    /// An index into the marking's students, or -1.
    int current() const;
    void select(const QString& name);
    /// Goes so many students down the table, as it is sorted.
    void step(int by);
    /// Goes on, and round, to the next who has failed, has no mark or has a flag that calls for a
    /// look. False if there is none.
    bool stepToDoubt();

private:
    void showStudent();
    int studentAt(int row) const;
    void selectRow(int row);

    Ui::StudentsPage ui_{};
    MarkingDocument* document_ = nullptr;
    Anonymizer anonymizer_;
    ClassTable table_;
    QSortFilterProxyModel sorted_;
    QString chosen_; ///< The name of the student on show, who stays so as others come and go.
    bool isUpdating_ = false;
};

} // namespace warren
