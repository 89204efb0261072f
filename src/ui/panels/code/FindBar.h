#pragma once

#include "ui_FindBar.h"

#include <QPlainTextEdit>

namespace warren {

/// Finds and replaces in one editor. A search with no capital letter finds either case.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit* editor);

    /// Shows it, ready to look for what is selected.
    void start();
    /// Every place that is found; none while it is hidden.
    const QList<QTextCursor>& matches() const { return matches_; }

Q_SIGNALS:
    /// It has appeared or gone, or its matches have changed.
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void selectFrom(int position, bool isBackwards = false);
    void selectNext(bool isBackwards);
    void replaceOne();
    void replaceAll();
    void finish();

    Ui::FindBar ui_{};
    QPlainTextEdit* editor_;
    QList<QTextCursor> matches_;
};

} // namespace warren
