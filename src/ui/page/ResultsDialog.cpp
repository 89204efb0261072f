#include "ui/page/ResultsDialog.h"

#include "ui/common/Notice.h"
#include "ui/page/Results.h"

#include <QMessageBox>

namespace warren {

ResultsDialog::ResultsDialog(Results& results, QWidget* parent) : QDialog(parent) {
    ui_.setupUi(this);
    QPushButton* clear = ui_.buttons->addButton(tr("Clear all…"), QDialogButtonBox::ResetRole);
    clear->setObjectName("clear");
    clear->setAutoDefault(false);
    connect(clear, &QPushButton::clicked, this, [this, &results] {
        if (QMessageBox::question(
                this, tr("Clear All Results"), tr("Clear all your scores and solved levels?"),
                QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes)
            Notice::of(this).attempt([&] { results.clear(); });
        list(results);
    });
    Notice::of(this).attempt([&] { results.reload(); });
    list(results);
}

void ResultsDialog::list(const Results& results) {
    ui_.table->clear();
    for (const auto& [game, lines] : results.table()) {
        auto* group = new QTreeWidgetItem(ui_.table, {game});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& line : lines)
            group->addChild(new QTreeWidgetItem(line));
    }
    if (ui_.table->topLevelItemCount() == 0)
        ui_.table->addTopLevelItem(new QTreeWidgetItem({tr("No games finished yet.")}));
    ui_.table->expandAll();
    ui_.table->resizeColumnToContents(0);
}

} // namespace warren
