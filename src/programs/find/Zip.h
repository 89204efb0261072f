#pragma once

#include <QList>
#include <QString>

namespace warren {

struct ZipEntry {
    QString path;
    QByteArray bytes;
    bool isExecutable = false;
    int daysOld = 0;
};

/// A zip whose names are marked as UTF-8, whatever the locale. Throws InputError.
QByteArray zipped(const QList<ZipEntry>& entries);

} // namespace warren
