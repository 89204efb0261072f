#pragma once

#include "core/JsonFormat.h"
#include "core/Timeline.h"

/// What the window keeps between runs, one file for each thing, so that one damaged file costs
/// nothing else. Writes are atomic. Whatever fails throws InputError.
namespace warren::store {

QString pathOf(const QString& name);
/// Hex digits that stand for `text` in a file name or a key. They are stored, so they never change.
QString digestOf(const QByteArray& text);

/// Moves an unreadable file out of the way of the next save, and throws an error that says so.
[[noreturn]] void setAside(const QString& path, const QString& why);

/// Calls JsonFormat::read(), and sets the file aside if it is damaged.
void readJson(const JsonFormat& format, const QString& path,
              const std::function<void(const JsonFields&)>& take);

/// Where a family's game in progress is kept.
QString gamePath(const QString& family);
/// That game as it was left, if there is one.
std::optional<Timeline> loadGame(const QString& family);

/// Sets a damaged settings file aside, and carries on with what could be read of it.
/// Call before anything else uses QSettings.
void checkSettings();
/// Writes QSettings out now.
void saveSettings();

} // namespace warren::store
