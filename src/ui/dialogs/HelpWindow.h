#pragma once

#include "ui_HelpWindow.h"

namespace warren {

/// The manual: the very pages of docs/, built in.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent = nullptr);

    /// By its file's name, such as `rabbit-hunt.md`.
    void showPage(const QString& name);

private:
    Ui::HelpWindow ui_{};
};

} // namespace warren
