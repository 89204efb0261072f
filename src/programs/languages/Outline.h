#pragma once

#include "programs/languages/Language.h"

#include <QSet>

namespace warren {

/// What a quick reading of a source file shows: enough to find the player and its helpers.
struct Outline {
    struct Class {
        QString name;
        QString base;
        bool isPublic = false;
        bool isAbstract = false;
    };

    /// Each span is a comment or a string, as its start and length.
    struct Span {
        qsizetype start;
        qsizetype length;
        bool isComment;
    };

    QString code; ///< The text with its comments and strings blanked out.
    QString package;
    QList<Class> classes; ///< In Java, the top-level ones only.
    QSet<QString> words;
    /// The interface whose method it defines: rabbit, matuszek, puzzle or demon; or else empty.
    QString interface;

    Outline(const QString& text, Language language);

    /// The comments and strings of `text`, in order.
    static QList<Span> commentsAndStrings(const QString& text, Language language);
};

} // namespace warren
