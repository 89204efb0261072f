#include "ui/common/FileDialogs.h"

#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace warren::dialogs {
namespace {

QString chosenIn(QFileDialog& dialog, const QString& suggestion = {}) {
    dialog.setDirectory(QSettings().value("files/folder", QDir::homePath()).toString());
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("files/folder", QFileInfo(path).path());
    return path;
}

} // namespace

QString fileToOpen(QWidget* parent, const QString& filter) {
    QFileDialog dialog(parent, {}, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString folder(QWidget* parent) {
    QFileDialog dialog(parent);
    dialog.setFileMode(QFileDialog::Directory);
    return chosenIn(dialog);
}

QString fileToSave(QWidget* parent, const QString& suggestion) {
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, {}, {}, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return chosenIn(dialog, suggestion);
}

QString draggedFile(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

} // namespace warren::dialogs
