#pragma once

#include <QTextBrowser>

namespace warren {

/// Shows part of the manual, spaced for reading.
void setManualText(QTextBrowser& browser, const QString& markdown);

} // namespace warren
