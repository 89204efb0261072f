#pragma once

#include <QTextBrowser>

namespace warren {

/// Shows Markdown from the manual, with extra spacing around headings and in tables.
void setManualText(QTextBrowser& browser, const QString& markdown);
/// Shows Markdown that a user wrote. HTML in it is shown as typed, and no file is loaded.
void setUsersMarkdown(QTextBrowser& browser, const QString& markdown);

} // namespace warren
