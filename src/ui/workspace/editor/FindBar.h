#pragma once

#include "ui_FindBar.h"

#include <QPlainTextEdit>

namespace warren {

/// An editor's find and replace bar. A search is case-sensitive only if it has a capital letter.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit* editor);

    /// Shows the bar, with the editor's selection as the search text.
    void start();
    /// Returns all the matches. The list is empty while the bar is hidden.
    const QList<QTextCursor>& matches() const { return matches_; }

Q_SIGNALS:
    /// Emitted when the bar is shown or hidden, or its matches change.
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
