#include "ui/panels/grade/LossList.h"

#include "core/Text.h"

#include <QShortcut>
#include <QTextDocument>

namespace warren {
namespace {

void addGame(QTreeWidgetItem* group, const QString& id, const QString& note) {
    auto* item = new QTreeWidgetItem(group, {note.isEmpty() ? id : note + "   " + id});
    item->setData(0, Qt::UserRole, id);
    item->setToolTip(0, Qt::convertFromPlainText(item->text(0)));
}

} // namespace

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
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this, choose] { choose(currentItem()); });
}

QTreeWidgetItem* LossList::addGroup(const QString& name, qint64 count) {
    auto* group = new QTreeWidgetItem(this, {tr("%1: %2").arg(name, grouped(count))});
    group->setHidden(count == 0);
    return group;
}

void LossList::setGrading(const Grading& grading) {
    const Grade& grade = grading.grade;
    grading_ = grading;
    clear();
    for (int cause = 0; cause < std::ssize(grade.causes); ++cause) {
        QTreeWidgetItem* group = addGroup(grade.causeName(cause), grade.causes[cause]);
        group->setExpanded(cause == grade.faultCause());
        for (const Loss& loss : grade.losses)
            if (loss.cause == cause)
                addGame(group, grade.batch.idOf(loss.index),
                        loss.fault ? loss.fault->text() : tr("Step %1").arg(loss.steps));
    }
    if (const auto& comparison = grading.comparison) {
        QTreeWidgetItem* gained =
            addGroup(tr("Better than %1").arg(comparison->other.player), comparison->gained);
        QTreeWidgetItem* lost =
            addGroup(tr("Worse than %1").arg(comparison->other.player), comparison->lost);
        for (const qint64 index : comparison->gainedGames)
            addGame(gained, grade.batch.idOf(index), {});
        for (const qint64 index : comparison->lostGames)
            addGame(lost, grade.batch.idOf(index), {});
    }
}

} // namespace warren
