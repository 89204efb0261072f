#pragma once

#include <QString>

class QMimeData;
class QWidget;

/// Asking for files, starting in the folder last used. Each gives an empty path if cancelled.
namespace warren::dialogs {

QString fileToOpen(QWidget* parent, const QString& filter);
QString folder(QWidget* parent);
/// Adds the suffix of `suggestion` to a name typed without one.
QString fileToSave(QWidget* parent, const QString& suggestion);

/// The first local file being dragged; empty if there is none.
QString draggedFile(const QMimeData* data);

} // namespace warren::dialogs
