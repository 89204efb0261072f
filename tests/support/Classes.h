#pragma once

#include "support/Suite.h"

namespace warren::test {

/// Files by path. In a zip, contents that start with "->" make a link.
using Files = QList<std::pair<QString, QByteArray>>;

QByteArray zipOf(const Files& files, bool encrypted = false);
/// What is in the zip at `path`, by name.
QMap<QString, QByteArray> unzipped(const QString& path);
/// Saves an assignment of 30 games out of 10, with `options` as for `warren assign`, and returns
/// its path.
QString assignmentFile(const QString& game = "rabbit", const QStringList& options = {});
/// Writes the files into a new scratch folder, and returns its path.
QString folderOf(const Files& files);

/// Grades a class on a few games, as JSON. `more` may override that.
Run gradeClass(const QString& game, const QString& path, const QStringList& more = {},
               const QStringList& environment = {});
/// One field of every row of a class's JSON, as text.
QStringList column(const QJsonObject& result, const QString& field);

} // namespace warren::test
