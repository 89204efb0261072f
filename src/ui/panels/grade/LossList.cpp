#include "ui/panels/grade/LossList.h"

#include "ui/panels/grade/LossGroups.h"

#include <QShortcut>
#include <QTextDocument>

namespace warren {

LossList::LossList(QWidget* parent) : QTreeWidget(parent) {
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setAccessibleName(tr("Lost games"));
    const auto choose = [this](QTreeWidgetItem* item) {
        if (item != nullptr && item->parent() == nullptr)
            item->setExpanded(!item->isExpanded());
        else if (item != nullptr)
            Q_EMIT gameChosen(item->data(0, Qt::UserRole).toString());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(
            key, this, [this, choose] { choose(currentItem()); }, Qt::WidgetShortcut);
}

void LossList::setGrading(const ComparedGrade& grading) {
    grading_ = grading;
    clear();
    for (const LossGroup& group : lossGroupsOf(grading)) {
        auto* heading = new QTreeWidgetItem(this, {group.heading()});
        heading->setHidden(group.count == 0);
        heading->setExpanded(indexOfTopLevelItem(heading) == grading.grade.faultCause());
        for (const LossGroup::Game& game : group.games) {
            const QString id = grading.grade.batch.idOf(game.index);
            const QString note = game.failure.isEmpty() ? game.caption : game.failure;
            auto* item = new QTreeWidgetItem(heading, {note + "   " + id});
            item->setData(0, Qt::UserRole, id);
            item->setToolTip(0, Qt::convertFromPlainText(item->text(0)));
        }
    }
}

} // namespace warren
