#pragma once

#include "ui_HelpWindow.h"

namespace warren {

/// Shows the manual, which is the pages of docs/ compiled in as resources.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent = nullptr);

    /// `name` is a page's file name, such as `playing.md`.
    void showPage(const QString& name);

private:
    Ui::HelpWindow ui_{};
};

} // namespace warren
