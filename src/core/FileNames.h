#pragma once

#include <QSet>
#include <QString>

namespace warren {

/// Turns `name` into a file name that is safe on any system. Letters of any script are kept.
QString fileNameFor(const QString& name);

/// Hands out file names that differ from each other, even where a file system ignores case.
class FileNames {
public:
    /// Joins `stem` and `suffix`, such as ".html", with a number between them if this object has
    /// already returned that name. The disk is not consulted.
    QString take(const QString& stem, const QString& suffix = {});

private:
    QSet<QString> taken_;
};

} // namespace warren
