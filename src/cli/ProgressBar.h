#pragma once

#include <QString>

namespace warren::cli {

/// A bar on standard error, shown only if that is a terminal and wiped at the end.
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
