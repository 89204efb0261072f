#include "ui/assignment/RubricList.h"

#include "classroom/assignment/MarkScheme.h"
#include "ui/assignment/RemarkDialog.h"
#include "ui/common/ListHeight.h"
#include "ui/common/Theme.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTextDocument>

namespace warren {

RubricList::RubricList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Rubric"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const int column : {0, 1})
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemDoubleClicked, this, &RubricList::editItem);
    new QShortcut(QKeySequence(Qt::Key_Return), this, this, &RubricList::editItem,
                  Qt::WidgetShortcut);
    connect(this, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem* item) { Q_EMIT toggled(indexOfTopLevelItem(item)); });
}

QString RubricList::keyOf(int row) {
    constexpr int digits = 10;
    return row < digits ? QString::number((row + 1) % digits) : QString();
}

void RubricList::showRubric(const Rubric& rubric, const std::optional<QSet<QString>>& applied) {
    const QSignalBlocker quiet(this);
    rubric_ = rubric;
    setColumnHidden(0, !applied);
    // The rows are reused, because this can run inside the signal of a row that was just ticked.
    while (topLevelItemCount() > rubric.items.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; index < rubric.items.size(); ++index) {
        const Rubric::Item& item = rubric.items[index];
        QTreeWidgetItem* row =
            index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        row->setText(0, keyOf(index));
        row->setText(1, signedPointsText(item.points));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setFont(1, theme::font(1, true));
        row->setText(2, item.text);
        row->setToolTip(2, Qt::convertFromPlainText(item.text, Qt::WhiteSpaceNormal));
        if (applied)
            row->setCheckState(0, applied->contains(item.id) ? Qt::Checked : Qt::Unchecked);
    }
    if (currentItem() == nullptr)
        setCurrentItem(topLevelItem(0), 0, QItemSelectionModel::NoUpdate);
    updateGeometry();
}

QSize RubricList::sizeHint() const {
    const int rows = std::clamp(topLevelItemCount(), 3, 10);
    return {QTreeWidget::sizeHint().width(), heightForRows(*this, rows)};
}

void RubricList::addItem() {
    askAbout(rubric_.items.size());
}

void RubricList::editItem() {
    if (currentItem() != nullptr)
        askAbout(indexOfTopLevelItem(currentItem()));
}

void RubricList::askAbout(qsizetype row) {
    Rubric next = rubric_;
    const Rubric::Item item = next.items.value(row, {{}, {}, -1});
    RemarkDialog dialog(tr("Rubric Item"), tr("What the student is told when this item applies:"),
                        item.text, {}, this);
    dialog.askForPoints(item.points, -MarkScheme::mostPoints, MarkScheme::mostPoints,
                        tr("A minus sign takes points off."));
    const RemarkDialog::Answer answer = dialog.ask();
    if (answer == RemarkDialog::Answer::Cancelled)
        return;
    if (answer == RemarkDialog::Answer::Removed)
        next.items.remove(row);
    else if (row < next.items.size())
        next.items[row] = {item.id, dialog.text(), dialog.points()};
    else
        next.add(dialog.text(), dialog.points());
    Q_EMIT edited(next);
}

} // namespace warren
