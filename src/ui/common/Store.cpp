#include "ui/common/Store.h"

#include "core/Files.h"
#include "core/InputError.h"
#include "core/Settings.h"
#include "core/TextFile.h"
#include "games/RecordFile.h"
#include "platform/System.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>
#include <QSettings>

namespace warren::store {

QString pathOf(const QString& name) {
    return platform::userFolder(QStandardPaths::GenericDataLocation) + "/warren/" + name;
}

QString digestOf(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex();
}

void setAside(const QString& path, const QString& why) {
    const QString aside = unusedPath(path + ".unread");
    throw InputError(QFile::rename(path, aside)
                         ? Text::tr("%1 It is kept as %2.").arg(why, QFileInfo(aside).fileName())
                         : why);
}

void readJson(const JsonFormat& format, const QString& path,
              const std::function<void(const JsonFields&)>& take) {
    try {
        format.read(path, take);
    } catch (const DamagedFileError& error) {
        setAside(path, error.message());
    }
}

QString gamePath(const QString& family) {
    return pathOf(family + ".warren");
}

std::optional<Timeline> loadGame(const QString& family) {
    const QString path = gamePath(family);
    if (!QFile::exists(path))
        return std::nullopt;
    try {
        return recordfile::open(path);
    } catch (const InputError& error) {
        setAside(path, error.message());
    }
}

void checkSettings() {
    QSettings settings;
    QVariantMap readable;
    for (const QString& key : settings.allKeys())
        readable[key] = settings.value(key);
    if (settings.status() != QSettings::FormatError)
        return;
    const auto restoreReadable = qScopeGuard([&] {
        settings.sync();
        for (const auto& [key, value] : readable.asKeyValueRange())
            settings.setValue(key, value);
    });
    setAside(settings.fileName(),
             Text::tr("The settings file %1 is damaged.").arg(settings.fileName()));
}

void saveSettings() {
    settings::version().set(std::max(1, settings::version().get()));
    QSettings stored;
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        throw InputError(Text::tr("Cannot save the settings in %1.").arg(stored.fileName()));
}

} // namespace warren::store
