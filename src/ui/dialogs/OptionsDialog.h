#pragma once

#include "programs/languages/Language.h"
#include "ui_OptionsDialog.h"

namespace warren {

/// Where the toolchains are, and whether each works. A path is tried as soon as it is entered, and
/// put back unless the dialog is accepted.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    explicit OptionsDialog(QWidget* parent = nullptr);

private:
    void addLanguage(const LanguageSupport::Facts& language);

    Ui::OptionsDialog ui_{};
};

} // namespace warren
