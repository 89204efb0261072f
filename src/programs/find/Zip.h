#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace warren {

/// A file to write into a zip.
struct ZipEntry {
    QString path;
    QByteArray bytes;
    bool isExecutable = false;
    int daysOld = 0;
};

/// Returns a zip whose names are marked as UTF-8, whatever the locale. Throws InputError.
QByteArray zipped(const QList<ZipEntry>& entries);
/// Returns zipped(), with a comment that tells the zip apart from a class's download.
QByteArray zippedAsFeedback(const QList<ZipEntry>& entries);
/// Returns whether the file at `path` came from zippedAsFeedback().
bool isFeedbackZip(const QString& path);

/// The kinds of zip that Warren writes.
enum class ZipKind { HandIn, Feedback, Autograder };
/// Calls checkMayReplace() for a zip, whose kind is told by the files in it.
void checkMayReplaceZip(const QString& path, ZipKind kind, const QStringList& inputs);

} // namespace warren
