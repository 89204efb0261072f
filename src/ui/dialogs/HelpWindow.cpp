#include "ui/dialogs/HelpWindow.h"

#include "core/Files.h"
#include "ui/common/Manual.h"
#include "ui/common/Screen.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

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
            [this](const QUrl& url) { showPage(url.toString()); });
}

void HelpWindow::showPage(const QString& link) {
    const QString name = link.section('#', 0, 0);
    for (int row = 0; row < ui_.contents->count(); ++row)
        if (ui_.contents->item(row)->data(Qt::UserRole) == name)
            ui_.contents->setCurrentRow(row);
    show();
    raise();
    activateWindow();
    scrollToHeading(link.section('#', 1));
}

void HelpWindow::scrollToHeading(const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = ui_.page->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
            ui_.page->verticalScrollBar()->setValue(
                qRound(ui_.page->document()->documentLayout()->blockBoundingRect(block).top()));
}

} // namespace warren
