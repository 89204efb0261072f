#pragma once

#include <QSet>
#include <QStringList>

namespace warren {

enum class Language;

/// A rough parse of a source file, enough to find a player and its helpers. It needs no toolchain,
/// and tolerates code that does not compile.
struct Outline {
    struct Class {
        QString name;
        QStringList bases;
        bool isPublic = false;
        bool isAbstract = false;
        QSet<QString> methods = {}; ///< Inherited methods are not included.
    };

    /// The range of a comment or a string literal.
    struct Span {
        qsizetype start;
        qsizetype length;
        bool isComment;
    };

    QString code; ///< The text with its comments and strings blanked out.
    QSet<QString> words;
    QList<Class> classes; ///< The classes that could be a player or a player's base.
    QString package;

    Outline(const QString& text, Language language);

    /// Returns the first class with this name, or null.
    const Class* classNamed(const QString& name) const;

    static QList<Span> commentsAndStrings(const QString& text, Language language);

    /// Returns the classes nested in fewer than `deepest` braces. The pattern `head` matches up to
    /// a class's opening brace, and captures its modifiers, its name and its list of bases.
    static QList<Class> classesInBraces(const QString& code, const QString& head, int deepest);
    /// Returns the names in a list of bases, without qualifiers or type arguments.
    static QStringList basesIn(const QString& list);
};

} // namespace warren
