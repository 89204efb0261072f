#pragma once

#include "programs/languages/ProgramError.h"

#include <QTextBrowser>

namespace warren {

/// What is wrong with a program: for each thing, where it is, the compiler's words and what to
/// try. It is as tall as it needs to be, up to a few lines, and hidden when there is nothing.
class ProblemList : public QTextBrowser {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// With no `problems`, `heading` is shown as it is. A file other than `shownFile` is named.
    void setProblems(const QString& heading, const QList<SourceNote>& problems,
                     const QString& shownFile);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, 2 * fontMetrics().height()}; }

Q_SIGNALS:
    /// The place of one has been clicked, or chosen with Tab and Enter.
    void chosen(qsizetype index);
};

} // namespace warren
