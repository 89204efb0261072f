#include "support/Classes.h"

#include "core/Files.h"

#include <archive.h>
#include <archive_entry.h>

namespace warren::test {

QByteArray zipOf(const Files& files, bool encrypted) {
    QByteArray bytes(4 * megabyte, 0);
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_options(writer, "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer, 1);
    if (encrypted) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, "secret");
    }
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [path, contents] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_copy_pathname_w(entry, path.toStdWString().c_str());
        archive_entry_set_filetype(entry, contents.startsWith("->") ? AE_IFLNK : AE_IFREG);
        if (contents.startsWith("->"))
            archive_entry_set_symlink(entry, contents.mid(2));
        else
            archive_entry_set_size(entry, contents.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(static_cast<qsizetype>(used));
}

QMap<QString, QByteArray> unzipped(const QString& path) {
    QMap<QString, QByteArray> files;
    const QByteArray zip = readFile(path, 64 * megabyte);
    archive* reader = archive_read_new();
    archive_read_support_format_zip(reader);
    // As Windows and the learning systems read a name that is not marked as UTF-8.
    archive_read_set_options(reader, "hdrcharset=CP437");
    archive_read_open_memory(reader, zip.constData(), zip.size());
    for (archive_entry* entry = nullptr; archive_read_next_header(reader, &entry) == ARCHIVE_OK;) {
        QByteArray bytes(archive_entry_size(entry), 0);
        archive_read_data(reader, bytes.data(), bytes.size());
        files[QString::fromWCharArray(archive_entry_pathname_w(entry))] = bytes;
    }
    archive_read_free(reader);
    return files;
}

QString assignmentFile(const QString& game, const QStringList& options) {
    static int count = 0;
    const Run run =
        runWarren(QStringList{"assign", game, "--points", "10", "--games", "30"} + options);
    if (run.status != 0)
        throw std::logic_error(run.err.toStdString());
    return scratchFile(QString("set%1.assignment").arg(++count), run.bytes);
}

QString folderOf(const Files& files) {
    static int count = 0;
    const QString folder = "folder" + QString::number(++count);
    for (const auto& [path, contents] : files)
        scratchFile(folder + '/' + path, contents);
    return scratchPath(folder);
}

Run gradeClass(const QString& game, const QString& path, const QStringList& more,
               const QStringList& environment) {
    return runWarren(QStringList{"grade", game, "--class", path, "--games", "20", "--seed", "5",
                                 "--format", "json"} +
                         more,
                     {}, environment);
}

QStringList column(const QJsonObject& result, const QString& field) {
    QStringList values;
    for (const auto& row : result["students"].toArray()) {
        const QJsonValue value = row.toObject().value(field);
        values.append(value.isNull() ? "null" : value.toVariant().toString());
    }
    return values;
}

} // namespace warren::test
