#include "ui/common/Manual.h"

#include "platform/System.h"
#include "ui/common/MacKeys.h"

#include <QTextBlock>
#include <QTextTable>

namespace warren {

namespace {

/// Showing a picture would read a file from this computer, so its description stands in for it.
void removePictures(QTextDocument& document) {
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document.find(picture); !found.isNull();
         found = document.find(picture, found))
        found.insertText(found.charFormat().stringProperty(QTextFormat::ImageAltText),
                         QTextCharFormat());
}

void spaceOut(QTextBrowser& browser) {
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 18);
            format.setBottomMargin(6);
            cursor.setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : browser.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(QColor(128, 128, 128, 110));
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

} // namespace

void setManualText(QTextBrowser& browser, const QString& markdown) {
    browser.setMarkdown(platform::isMac ? MacKeys::inText(markdown) : markdown);
    spaceOut(browser);
}

void setUsersMarkdown(QTextBrowser& browser, const QString& markdown) {
    // A document that no browser shows has no layout, and so loads nothing.
    auto* document = new QTextDocument(&browser);
    document->setDefaultFont(browser.font());
    document->setMarkdown(markdown,
                          QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                              QTextDocument::MarkdownNoHTML);
    removePictures(*document);
    browser.setDocument(document);
    spaceOut(browser);
}

} // namespace warren
