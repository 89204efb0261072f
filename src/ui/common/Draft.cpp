#include "ui/common/Draft.h"

#include "core/Files.h"
#include "ui/common/Store.h"

#include <QDir>

namespace warren {

Draft::Draft(const QString& key) {
    constexpr int slotsSearched = 16;
    QDir().mkpath(store::pathOf("drafts"));
    const QString first = store::pathOf("drafts/" + store::digestOf(key.toUtf8()));
    for (int slot = 1; slot <= slotsSearched || stem_.isEmpty(); ++slot) {
        const QString stem = slot == 1 ? first : first + '-' + QString::number(slot);
        const bool hasDraft = QFile::exists(stem + ".txt");
        if (!hasDraft && !stem_.isEmpty())
            continue;
        auto lock = std::make_unique<QLockFile>(stem + ".lock");
        // A lock becomes stale only when its process ends.
        lock->setStaleLockTime(0);
        // Other lock errors mean that the folder is unwritable, which save() will report.
        if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
            continue;
        stem_ = stem;
        lock_ = std::move(lock);
        if (hasDraft)
            return;
    }
}

void Draft::collectOrphans(const QString& key, const std::function<void(const QString&)>& keep) {
    for (Draft other(key); const auto orphan = other.load(); other = Draft(key)) {
        keep(orphan->text);
        other.drop();
        if (other.load())
            return;
    }
}

void Draft::move(const QString& from, const QString& to) {
    const QString old = store::digestOf(from.toUtf8());
    QDir folder(store::pathOf("drafts"));
    for (const QString& name : folder.entryList({old + "*.txt", old + "*.base"}, QDir::Files))
        folder.rename(name, store::digestOf(to.toUtf8()) + name.mid(old.size()));
}

std::optional<Draft::Text> Draft::load() const {
    const QFileInfo file(stem_ + ".txt");
    if (!file.exists())
        return std::nullopt;
    const QString base = stem_ + ".base";
    return Text{decodeText(readFile(file.filePath(), 64 * megabyte)),
                QFile::exists(base) ? decodeText(readFile(base, megabyte)) : QString(),
                file.lastModified()};
}

void Draft::save(const QString& text, const QString& base) const {
    writeFileAndFolder(stem_ + ".txt", text.toUtf8());
    if (!base.isEmpty())
        writeFile(stem_ + ".base", base.toUtf8());
}

void Draft::drop() const {
    QFile::remove(stem_ + ".txt");
    QFile::remove(stem_ + ".base");
}

} // namespace warren
