#pragma once

#include <QSet>
#include <QStringList>

namespace warren {

enum class Language;

/// What a quick reading of a source file shows: enough to find the player and its helpers.
/// It needs no toolchain, and makes what it can of code that does not compile.
struct Outline {
    struct Class {
        QString name;
        QStringList bases;
        bool isPublic = false;
        bool isAbstract = false;
        QSet<QString> methods = {}; ///< Those that it declares itself.
    };

    /// Each span is a comment or a string, as its start and length.
    struct Span {
        qsizetype start;
        qsizetype length;
        bool isComment;
    };

    QString code; ///< The text with its comments and strings blanked out.
    QSet<QString> words;
    QList<Class> classes; ///< Those that could be a player, or a base of one.
    QString package;

    Outline(const QString& text, Language language);

    /// The comments and strings of `text`, in order.
    static QList<Span> commentsAndStrings(const QString& text, Language language);

    /// The classes of a language with braces, but for those within `deepest` braces or more. `head`
    /// matches up to a class's brace, capturing its modifiers, its name and its list of bases.
    static QList<Class> classesInBraces(const QString& code, const QString& head, int deepest);
    /// The names in a list of bases, without their qualifiers and arguments.
    static QStringList basesIn(const QString& list);
};

} // namespace warren
