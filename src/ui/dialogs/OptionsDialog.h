#pragma once

#include "ui_OptionsDialog.h"

namespace warren {

/// Where the toolchains are. Accepting it saves them.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    explicit OptionsDialog(QWidget* parent = nullptr);

private:
    Ui::OptionsDialog ui_{};
};

} // namespace warren
