#pragma once

#include "ui_RemarkDialog.h"

namespace warren {

/// Asks for one line of text, such as a comment or a reason, and optionally for points.
class RemarkDialog : public QDialog {
    Q_OBJECT

public:
    enum class Answer { Cancelled, Given, Removed };

    /// `earlier` are offered for reuse. Unless `text` is empty, the remark can also be removed.
    RemarkDialog(const QString& title, const QString& prompt, const QString& text,
                 const QStringList& earlier, QWidget* parent);

    void askForPoints(double value, double least, double most, const QString& hint);
    Answer ask();
    QString text() const { return ui_.remark->currentText().simplified(); }
    double points() const { return ui_.remarkPoints->value(); }

private:
    Ui::RemarkDialog ui_{};
    bool isRemoved_ = false;
};

} // namespace warren
