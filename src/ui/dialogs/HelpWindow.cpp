#include "ui/dialogs/HelpWindow.h"

#include "core/Files.h"
#include "ui/common/Manual.h"
#include "ui/common/Screen.h"

#include <QRegularExpression>

namespace warren {

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent, Qt::Window) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    setWindowTitle(tr("Manual of Warren %1").arg(WARREN_VERSION));
    ui_.page->setSearchPaths({":/docs"});
    ui_.page->document()->setDocumentMargin(14);
    // The manual's own table of contents gives the pages and their order.
    static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
    for (const auto& match : link.globalMatch(resourceText("docs/README.md")))
        (new QListWidgetItem(match.captured(1), ui_.contents))
            ->setData(Qt::UserRole, match.captured(2));
    connect(
        ui_.contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            setManualText(*ui_.page, resourceText("docs/" + item->data(Qt::UserRole).toString()));
        });
    connect(ui_.page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { showPage(url.fileName()); });
}

void HelpWindow::showPage(const QString& name) {
    for (int row = 0; row < ui_.contents->count(); ++row)
        if (ui_.contents->item(row)->data(Qt::UserRole) == name)
            ui_.contents->setCurrentRow(row);
    show();
    raise();
    activateWindow();
}

} // namespace warren
