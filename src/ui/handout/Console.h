#pragma once

#include "grading/handout/RunEvent.h"
#include "ui_Console.h"

namespace warren {

/// What a program prints and shows in dialogues, and a line to type to it.
class Console : public QWidget {
    Q_OBJECT

public:
    explicit Console(QWidget* parent = nullptr);

    /// Without typing, there is no line.
    void setTakesTyping(bool takesTyping) { ui_.typed->setVisible(takesTyping); }
    void clear();
    void add(const RunEvent& event);
    /// A line of Warren's own.
    void remark(const QString& text);

Q_SIGNALS:
    void typed(const QString& line);

private:
    void write(const QString& text, const QColor& colour, bool startsLine);

    Ui::Console ui_{};
};

} // namespace warren
