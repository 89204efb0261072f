#include "ui/dialogs/OptionsDialog.h"

#include "core/Settings.h"
#include "programs/languages/Toolchain.h"
#include "programs/run/Program.h"

#include <QLineEdit>

namespace warren {

OptionsDialog::OptionsDialog(QWidget* parent) : QDialog(parent) {
    ui_.setupUi(this);
    for (const LanguageInfo& info : languages()) {
        const auto setting = settings::toolchain(info.name);
        const QString found = Toolchain::onPath(info.language);
        auto* path = new QLineEdit(setting.get(), this);
        path->setObjectName(info.name);
        path->setAccessibleName(info.title);
        path->setPlaceholderText(
            found.isEmpty() ? tr("Not found. To install it: sudo apt install %1").arg(info.package)
                            : found);
        ui_.tools->addRow(tr("%1 (%2):").arg(info.title, info.tools[0]), path);
        connect(this, &QDialog::accepted, path,
                [setting, path] { setting.set(path->text().trimmed()); });
    }
    const QString warning = unconfinedWarning();
    ui_.confinement->setText(warning.isEmpty()
                                 ? tr("Programs run confined: no network, and none of your files.")
                                 : warning);
    connect(ui_.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace warren
