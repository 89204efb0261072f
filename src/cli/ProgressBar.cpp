#include "cli/ProgressBar.h"

#include "core/Text.h"
#include "platform/Desktop.h"

namespace warren::cli {

ProgressBar::ProgressBar() : isShown_(platform::isTerminal(stderr)) {}

ProgressBar::~ProgressBar() {
    if (isShown_)
        std::fputs("\r\033[K", stderr);
}

void ProgressBar::show(qint64 done, qint64 total, const QString& note) const {
    constexpr int width = 24;
    const QString bar = QString(width * done / total, '#').leftJustified(width, '.');
    if (isShown_)
        std::fputs(QString("\r[%1] %2/%3  %4\033[K")
                       .arg(bar, grouped(done), grouped(total), excerpt(note, 24))
                       .toUtf8()
                       .constData(),
                   stderr);
}

} // namespace warren::cli
