#include "ui/stage/HelpCard.h"

#include "ui/common/Announcer.h"
#include "ui/common/Theme.h"

#include <QTextDocumentFragment>

namespace warren {

HelpCard::HelpCard(QWidget* parent) : Card(parent) {
    ui_.setupUi(this);
    hide();
}

void HelpCard::display(const QString& markdown) {
    // QLabel's Markdown loses the gaps between paragraphs when its font is sized in pixels.
    ui_.howToPlay->setText(QTextDocumentFragment::fromMarkdown(markdown).toHtml());
    ui_.howToPlay->setAccessibleName(QString(markdown).remove('*').simplified());
    show();
    Announcer::announce(ui_.howToPlay);
}

void HelpCard::setScale(double scale) {
    ui_.helpTitle->setFont(theme::font(1.6 * scale, true));
}

} // namespace warren
