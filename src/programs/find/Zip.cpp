#include "programs/find/Zip.h"

#include "core/InputError.h"
#include "programs/find/Unpacker.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <memory>

namespace warren {
namespace {

constexpr QByteArrayView feedbackComment("Feedback from Warren");

} // namespace

QByteArray zipped(const QList<ZipEntry>& entries) {
    QByteArray bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < 0)
            throw InputError(Text::tr("Cannot make the zip: %1.")
                                 .arg(QString::fromUtf8(archive_error_string(zip.get()))));
    };
    const auto append = [](archive*, void* to, const void* data, std::size_t size) {
        static_cast<QByteArray*>(to)->append(static_cast<const char*>(data),
                                             static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    check(archive_write_set_format_zip(zip.get()));
    check(archive_write_set_options(zip.get(), "hdrcharset=UTF-8"));
    check(archive_write_set_bytes_in_last_block(zip.get(), 1));
    check(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const ZipEntry& file : entries) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_copy_pathname_w(entry.get(), file.path.toStdWString().c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (file.isExecutable ? 0755 : 0644));
        archive_entry_set_size(entry.get(), file.bytes.size());
        archive_entry_set_mtime(
            entry.get(), QDateTime::currentDateTime().addDays(-file.daysOld).toSecsSinceEpoch(), 0);
        check(archive_write_header(zip.get(), entry.get()));
        check(archive_write_data(zip.get(), file.bytes.constData(), file.bytes.size()));
    }
    check(archive_write_close(zip.get()));
    return bytes;
}

QByteArray zippedAsFeedback(const QList<ZipEntry>& entries) {
    // A zip ends with the length of its comment, in two bytes. libarchive writes no comment.
    return zipped(entries)
        .chopped(2)
        .append(static_cast<char>(feedbackComment.size()))
        .append('\0')
        .append(feedbackComment);
}

bool isFeedbackZip(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() > feedbackComment.size() &&
           file.open(QIODevice::ReadOnly) && file.seek(file.size() - feedbackComment.size()) &&
           file.readAll().endsWith(feedbackComment);
}

void checkMayReplaceZip(const QString& path, ZipKind kind, const QStringList& inputs) {
    const auto isSameKind = [kind](const QString& real) {
        QStringList names;
        const Cancel never;
        for (const ListedEntry& entry : Unpacker(real, never).takeFound())
            if (entry.kind != ListedEntry::Kind::Folder)
                names.append(entry.path.join('/'));
        const auto all = [&](const char* pattern) {
            return names.filter(QRegularExpression(pattern)).size() == names.size();
        };
        // A class's download has one of these numbers in the name of each file or folder.
        const QRegularExpression learningSystemsName(R"(_\d+_(\d+_|assignsubmission))");
        return kind == ZipKind::Autograder ? names.contains("run_autograder")
               : kind == ZipKind::Feedback
                   ? all(R"(\.html$)")
                   : all(R"((\.(java|py|cpp|cc|cxx|h|hpp)|test-runs\.txt|checklist\.txt)$)") &&
                         names.filter(learningSystemsName).isEmpty();
    };
    checkMayReplace(path, inputs, [&](const QString& real) {
        try {
            return isFeedbackZip(real) ? kind == ZipKind::Feedback : isSameKind(real);
        } catch (const InputError&) {
            // An empty zip cannot be listed, and holds nothing to lose.
            const QByteArray empty = zipped({});
            return QFileInfo(real).size() == empty.size() && readFile(real, megabyte) == empty;
        }
    });
}

} // namespace warren
