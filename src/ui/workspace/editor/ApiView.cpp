#include "ui/workspace/editor/ApiView.h"

#include "core/Files.h"
#include "ui/common/Manual.h"
#include "ui/common/Theme.h"
#include "ui/workspace/editor/CodeEditor.h"

#include <QScrollBar>

namespace warren {

ApiView::ApiView(QWidget* parent) : QTextBrowser(parent) {
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { scrollToAnchor(url.fragment()); });
}

void ApiView::setApi(const Vocabulary& api) {
    api_ = api;
    write();
}

void ApiView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !api_.isEmpty())
        write();
}

void ApiView::write() {
    if (api_.isEmpty()) {
        setManualText(*this, resourceText("docs/protocol.md"));
        return;
    }
    QFont plain = font();
    plain.setPointSizeF(CodeEditor::codeFont().pointSizeF());
    setFont(plain);
    document()->setDefaultStyleSheet(
        QString(".call, .example { font-family: '%1'; white-space: pre-wrap }"
                ".call { font-weight: bold; margin-top: 9px } .help, .example { margin-left: 16px }"
                ".example { color: %2 } h2 { margin-top: 16px; margin-bottom: 0 }")
            .arg(CodeEditor::codeFont().family(), theme::pick(0x1d7a34, 0x96dba0).name()));
    QStringList contents;
    QString html;
    QString owner;
    for (const ApiEntry& entry : api_) {
        if (std::exchange(owner, entry.owner) != entry.owner) {
            contents.append(QString("<a href='#%1'>%1</a>").arg(owner));
            html += QString("<h2><a name='%1'></a>%1</h2>").arg(owner);
        }
        html +=
            QString(
                "<div class='call'>%1</div><div class='help'>%2</div><div class='example'>%3</div>")
                .arg(entry.signature.toHtmlEscaped(), entry.help.toHtmlEscaped(),
                     entry.example.toHtmlEscaped());
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml(contents.join(" · ") + html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace warren
