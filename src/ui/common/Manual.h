#pragma once

#include <QTextBrowser>

namespace warren {

/// Shows Markdown from the manual, with extra spacing around headings and in tables.
void setManualText(QTextBrowser& browser, const QString& markdown);

} // namespace warren
