#include "classroom/layouts/Layout.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace warren {
namespace {

/// The parts of a name such as `Lab 3_alee_attempt_2026-10-01-09-30-00_Rabbit.java`.
struct AttemptName {
    QString titleAndUser;
    QString time;
    QStringList path; ///< The file's path within the student's work; empty for a receipt.

    QString key() const { return titleAndUser + '/' + time; }
};

/// The word "attempt" is translated, so any word will do in its place.
QRegularExpressionMatch matchAttempt(const QString& name) {
    static const QRegularExpression form(
        R"(^(.+?_.+?)_\p{L}[^_\d]*_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$)");
    return form.match(name);
}

bool isReceipt(const QString& name) {
    const auto match = matchAttempt(name);
    return match.hasMatch() && !match.hasCaptured(3);
}

/// The files may have been sorted into a folder for each student.
std::optional<AttemptName> attemptOf(const ListedEntry& found) {
    for (qsizetype depth = 0; depth < (startsWithFile(found) ? 1 : 2); ++depth)
        if (const auto match = matchAttempt(found.path.value(depth)); match.hasMatch())
            return AttemptName{match.captured(1), match.captured(2),
                               match.hasCaptured(3)
                                   ? QStringList(match.captured(3)) + found.path.mid(depth + 1)
                                   : QStringList()};
    return std::nullopt;
}

OwnerOf readBlackboard(const Listing& listing) {
    static const QRegularExpression nameLine(
        R"(^[^:\x{FF1A}\n]{1,30}[:\x{FF1A}] *(.+) \(([^()\n]+)\) *$)",
        QRegularExpression::MultilineOption);
    QHash<QString, Owner> named;
    QSet<QString> withFiles;
    // Both a title and a user may hold underscores, but only the title is the same for everyone.
    std::optional<QStringList> title;
    for (const ListedEntry& found : listing.found) {
        const auto attempt = attemptOf(found);
        if (!attempt)
            continue;
        QStringList words = attempt->titleAndUser.split('_');
        words.removeLast();
        title =
            title ? QStringList(words.begin(), std::ranges::mismatch(words, *title).in1) : words;
        if (!attempt->path.isEmpty())
            withFiles.insert(attempt->key());
        if (!attempt->path.isEmpty() || found.offset < 0)
            continue;
        if (const auto line =
                nameLine.match(decodeText(listing.unpacker.bytesOf(found)).left(1000));
            line.hasMatch() &&
            attempt->titleAndUser.endsWith(line.captured(2), Qt::CaseInsensitive))
            named.insert(attempt->titleAndUser, {line.captured(1), line.captured(2)});
    }
    return [named, withFiles, words = title.value_or(QStringList()).size()](
               const ListedEntry& found) -> std::optional<Owner> {
        const auto attempt = attemptOf(found);
        if (!attempt)
            return found.kind == ListedEntry::Kind::Folder && found.problem.isEmpty()
                       ? std::optional(Owner::systems())
                       : std::nullopt;
        const QString user = attempt->titleAndUser.section('_', words);
        Owner owner = named.value(attempt->titleAndUser, {user, user});
        owner.distinction = user;
        owner.path = attempt->path;
        owner.attempt = attempt->time;
        owner.upload = QString(attempt->time).remove('-').toLongLong();
        owner.timing = {attempt->time,
                        QDateTime(QDate::fromString(attempt->time.left(10), Qt::ISODate),
                                  QTime::fromString(attempt->time.mid(11), "HH-mm-ss"),
                                  QTimeZone::utc()),
                        false};
        // A receipt with no file beside it holds the text that the student typed.
        owner.role = !attempt->path.isEmpty()             ? Owner::Role::Work
                     : withFiles.contains(attempt->key()) ? Owner::Role::Systems
                                                          : Owner::Role::Typed;
        return owner;
    };
}

} // namespace

Layout blackboardLayout() {
    return {.name = "blackboard",
            .title = "Blackboard",
            .read = readBlackboard,
            .needsText = isReceipt,
            .tellsTime = true};
}

} // namespace warren
