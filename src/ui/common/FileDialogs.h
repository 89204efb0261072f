#pragma once

#include <QStringList>

class QMimeData;
class QWidget;

/// Asking for files, starting in the folder last used. Each gives an empty path if cancelled.
namespace warren::dialogs {

QString fileToOpen(QWidget* parent, const QString& filter);
QString archiveToOpen(QWidget* parent);
QStringList filesToOpen(QWidget* parent, const QString& filter);
QString folder(QWidget* parent);
/// The path ends in the suffix of `suggestion`, and is new unless the user agreed to replace it.
QString fileToSave(QWidget* parent, const QString& title, const QString& suggestion);

/// The first local file being dragged; empty if there is none.
QString draggedFile(const QMimeData* data);

} // namespace warren::dialogs
