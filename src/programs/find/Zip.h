#pragma once

#include <QList>
#include <QString>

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

} // namespace warren
