#pragma once

#include "grading/handout/RunEvent.h"
#include "ui_Console.h"

namespace warren {

/// Shows what a program prints and puts in dialogs, above an input line for typing to it.
class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(QWidget* parent = nullptr);

    void setTakesTyping(bool takesTyping) { ui_.typed->setVisible(takesTyping); }
    void clear();
    void add(const RunEvent& event);
    /// Appends a line that comes from Warren, not from the program.
    void remark(const QString& text);

Q_SIGNALS:
    void typed(const QString& line);

private:
    void write(const QString& text, const QColor& colour, bool startsLine);

    Ui::Console ui_{};
};

} // namespace warren
