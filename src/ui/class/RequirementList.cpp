#include "ui/class/RequirementList.h"

#include "ui/common/Theme.h"

#include <QHeaderView>
#include <QTextDocument>

namespace warren {

RequirementList::RequirementList(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Requirements"));
    setHeaderLabels({tr("Requirement"), tr("Result"), tr("Why")});
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const Qt::CheckState state = item->checkState(0);
        Q_EMIT judged(item->text(0), state == Qt::PartiallyChecked
                                         ? std::nullopt
                                         : std::optional(state == Qt::Checked));
    });
}

void RequirementList::showStudent(const Student& student) {
    using Result = Finding::Result;
    const QSignalBlocker quiet(this);
    const QList<Finding> found = student.result->checklist().findings;
    const Checklist settled = student.settledResult()->checklist();
    // The items are kept, since this is called while one of them is being ticked.
    while (topLevelItemCount() > found.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int index = 0; index < found.size(); ++index) {
        QTreeWidgetItem* item =
            index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        const Result result = settled.findings[index].result;
        const bool isByHand = found[index].result == Result::ByHand;
        const Finding& shown = isByHand ? found[index] : settled.findings[index];
        item->setText(0, found[index].name);
        item->setToolTip(0, settled.requirements.value(index).title);
        item->setText(1, QStringList{tr("met"), tr("not met"), tr("check by hand")}.at(
                             static_cast<int>(result)));
        item->setForeground(1, result == Result::Pass   ? theme::pick(0x256b39, 0x6fcf8b)
                               : result == Result::Fail ? theme::pick(0xb3261e, 0xff9a8f)
                                                        : theme::pick(0x8a5200, 0xf5b97a));
        item->setText(2, shown.text().section('\n', 0, 0));
        item->setToolTip(2, Qt::convertFromPlainText(shown.text(), Qt::WhiteSpaceNormal));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable |
                       (isByHand ? Qt::ItemIsUserTristate : Qt::ItemFlags()));
        item->setCheckState(0, result == Result::Pass   ? Qt::Checked
                               : result == Result::Fail ? Qt::Unchecked
                                                        : Qt::PartiallyChecked);
    }
}

} // namespace warren
