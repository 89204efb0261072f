#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

/// These dialogs start in the folder last used, and return an empty result if cancelled.
namespace warren::dialogs {

QString fileToOpen(QWidget* parent, const QString& filter);
QString archiveToOpen(QWidget* parent);
QStringList filesToOpen(QWidget* parent, const QString& filter);
QString folder(QWidget* parent);
/// Returns a path with the suffix of `suggestion`. Asks before choosing an existing file, and
/// throws InputError if that file is a link to a file of another kind.
QString fileToSave(QWidget* parent, const QString& title, const QString& suggestion);

/// Returns the path of the first dragged URL, or an empty string if that is not a local file.
QString draggedFile(const QMimeData* data);

} // namespace warren::dialogs
