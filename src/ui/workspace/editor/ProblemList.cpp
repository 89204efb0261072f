#include "ui/workspace/editor/ProblemList.h"

#include "core/Text.h"
#include "ui/workspace/editor/CodeEditor.h"

#include <QAbstractTextDocumentLayout>

namespace warren {

ProblemList::ProblemList(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setAccessibleName(tr("Errors"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { Q_EMIT chosen(url.fragment().toInt()); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    hide();
}

QSize ProblemList::sizeHint() const {
    return {0, std::min(9 * fontMetrics().height(),
                        qRound(document()->size().height()) + 2 * frameWidth() + 2)};
}

void ProblemList::setProblems(const QString& heading, const QList<SourceNote>& problems,
                              const QString& shownFile) {
    const auto safe = [](const QString& text) { return printable(text).toHtmlEscaped(); };
    const QString code =
        QString("<span style='font-family: \"%1\"; white-space: pre-wrap'>%2</span>")
            .arg(CodeEditor::codeFont().family());
    // A build's heading goes on to repeat its first error, which is listed below.
    const QString title = heading.section('\n', 0, 0);
    QString html =
        "<b>" +
        safe(problems.isEmpty() ? title
                                : title.section(". ", 0, 0, QString::SectionIncludeTrailingSep)) +
        "</b>";
    if (problems.isEmpty() && heading.contains('\n'))
        html += "<br>" + code.arg(safe(heading.section('\n', 1).trimmed()));
    for (qsizetype index = 0; index < problems.size(); ++index) {
        const SourceNote& problem = problems[index];
        const QString place =
            problem.file == shownFile
                ? tr("Line %1").arg(problem.line)
                : tr("%1, line %2").arg(problem.file, QString::number(problem.line));
        html += "<div style='margin-top: 5px'>";
        if (problem.line > 0)
            html += QString("<a href='#%1'>%2</a>: ").arg(QString::number(index), safe(place));
        html += code.arg(safe(problem.message)) +
                (problem.advice.isEmpty() ? QString() : "<br>" + safe(problem.advice)) + "</div>";
    }
    setHtml(html);
    setVisible(!heading.isEmpty());
}

} // namespace warren
