#pragma once

#include "programs/languages/ProgramError.h"

#include <QTextBrowser>

namespace warren {

/// Lists a program's errors, each with its location, the compiler's message and advice. The list
/// grows to fit a few lines, and is hidden when its heading is empty.
class ProblemList : public QTextBrowser {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// Shows all of `heading` only if there are no `problems`. Links omit the name of `shownFile`.
    void setProblems(const QString& heading, const QList<SourceNote>& problems,
                     const QString& shownFile);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 2 * fontMetrics().height()}; }

Q_SIGNALS:
    /// Emitted when the link to a problem's location is activated.
    void chosen(qsizetype index);
};

} // namespace warren
