#pragma once

#include <QString>

namespace warren::cli {

/// A progress bar on standard error. It is shown only on a terminal, and is erased at the end.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(qint64 done, qint64 total, const QString& note) const;

private:
    bool isShown_;
};

} // namespace warren::cli
