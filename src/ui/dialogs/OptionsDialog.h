#pragma once

#include "programs/languages/Language.h"
#include "ui_OptionsDialog.h"

namespace warren {

/// Lets the user set each language's toolchain path, and shows whether the toolchain works. A path
/// is saved and tested as soon as it is entered, and restored if the dialog is cancelled.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    explicit OptionsDialog(QWidget* parent = nullptr);

private:
    void addLanguage(const LanguageSupport::Facts& language);

    Ui::OptionsDialog ui_{};
};

} // namespace warren
