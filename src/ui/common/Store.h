#pragma once

#include "core/JsonFormat.h"
#include "core/Timeline.h"

/// Stores the window's state between runs. Each item has its own file, so that a damaged file loses
/// nothing else. Writes are atomic, and failures throw InputError.
namespace warren::store {

QString pathOf(const QString& name);
/// Returns a hex digest for file names and keys. Digests are stored, so the hash must not change.
QString digestOf(const QByteArray& text);

/// Renames an unreadable file so that no save overwrites it, and throws an error that says so.
[[noreturn]] void setAside(const QString& path, const QString& why);

/// Calls JsonFormat::read(), and sets the file aside if it is damaged.
void readJson(const JsonFormat& format, const QString& path,
              const std::function<void(const JsonFields&)>& take);

/// Returns the path of the saved game in progress for a game family, such as "rabbit".
QString gamePath(const QString& family);
std::optional<Timeline> loadGame(const QString& family);

/// Sets a damaged settings file aside, keeps its readable values, and throws to report the damage.
/// Call this before anything else uses QSettings.
void checkSettings();
void saveSettings();

} // namespace warren::store
