#include "ui/common/FileDialogs.h"

#include "core/Files.h"
#include "core/Settings.h"
#include "core/Text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>

namespace warren::dialogs {
namespace {

QString chosenIn(QFileDialog& dialog, const QString& suggestion = {}) {
    const QString last = settings::lastFolder().get();
    dialog.setDirectory(QFileInfo(last).isDir() ? last : QDir::homePath());
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    settings::lastFolder().set(QFileInfo(path).path());
    return path;
}

bool mayReplace(QWidget* parent, const QString& title, const QString& path) {
    QMessageBox question(QMessageBox::Warning, title,
                         Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString fileToOpen(QWidget* parent, const QString& filter) {
    QFileDialog dialog(parent, {}, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString archiveToOpen(QWidget* parent) {
    return fileToOpen(parent, Text::tr("Archives (*.zip *.7z *.rar *.tar *.tgz *.gz)"));
}

QStringList filesToOpen(QWidget* parent, const QString& filter) {
    QFileDialog dialog(parent, {}, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenIn(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString folder(QWidget* parent) {
    QFileDialog dialog(parent);
    dialog.setFileMode(QFileDialog::Directory);
    return chosenIn(dialog);
}

QString fileToSave(QWidget* parent, const QString& title, const QString& suggestion) {
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, {}, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    QString path = chosenIn(dialog, suggestion);
    // QFileDialog adds no suffix to a name that already has a dot, such as "try 1.2".
    const bool lacksSuffix =
        !path.isEmpty() && !suffix.isEmpty() && !path.endsWith('.' + suffix, Qt::CaseInsensitive);
    if (lacksSuffix)
        path += '.' + suffix;
    checkMayReplace(path, {});
    return lacksSuffix && QFileInfo::exists(path) && !mayReplace(parent, title, path) ? QString()
                                                                                      : path;
}

QString draggedFile(const QMimeData* data) {
    return data->urls().value(0).toLocalFile();
}

} // namespace warren::dialogs
