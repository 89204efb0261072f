#pragma once

#include <QStringList>

#include <optional>

namespace warren {

class GameType;

enum class Language { Java, Python, Cpp };

struct LanguageInfo {
    Language language;
    QString name; ///< As in commands, settings and the kits' folders.
    QString title;
    QStringList suffixes; ///< Of a player's file; the first is the usual one.
    QStringList tools;    ///< The compilers or interpreters to look for, in order.
    QString package;      ///< The Debian package that has one.
};

const QList<LanguageInfo>& languages();
const LanguageInfo& infoOf(Language language);
/// The language that a file's name suggests.
std::optional<Language> languageOfFile(const QString& path);

/// A commented first program for this game.
QString starterFor(const GameType& game, Language language);
/// The usual name of that program's file.
QString starterName(const GameType& game, Language language);

} // namespace warren
