#pragma once

#include "classroom/assignment/Rubric.h"

#include <QTreeWidget>

namespace warren {

/// Lists a rubric's items, and asks for new or changed items. It changes nothing itself: its owner
/// takes each edit, and shows the rubric again.
class RubricList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RubricList(QWidget* parent = nullptr);

    /// Returns the digit that applies the item in this row, or an empty string if no digit is left.
    static QString keyOf(int row);

    /// With `applied`, each item has a tick box, and the first ten show their number keys.
    void showRubric(const Rubric& rubric, const std::optional<QSet<QString>>& applied = {});
    void addItem();
    /// Asks for the selected item's new text and points, or whether to remove the item.
    void editItem();

    QSize sizeHint() const override;

Q_SIGNALS:
    void edited(const warren::Rubric& rubric);
    void toggled(int row);

private:
    /// A `row` past the end stands for a new item.
    void askAbout(qsizetype row);

    Rubric rubric_;
};

} // namespace warren
