#include "classroom/layouts/Layout.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// The pattern captures the title and user together, the time, and any file name after them.
QRegularExpressionMatch attemptIn(const QString& name) {
    static const QRegularExpression form(
        R"(^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$)");
    return form.match(name);
}

bool isReceipt(const QString& name) {
    const auto match = attemptIn(name);
    return match.hasMatch() && !match.hasCaptured(3);
}

OwnerOf readBlackboard(const Listing& listing) {
    static const QRegularExpression nameLine(R"(^[^:\n]{1,30}: *(.+) \(([^()\n]+)\) *$)",
                                             QRegularExpression::MultilineOption);
    QHash<QString, Owner> named;
    // Both a title and a user may hold underscores, but only the title is the same for everyone.
    std::optional<QStringList> title;
    for (const ListedEntry& found : listing.found) {
        const auto attempt = attemptIn(found.path[0]);
        if (!attempt.hasMatch())
            continue;
        QStringList words = attempt.captured(1).split('_');
        words.removeLast();
        title =
            title
                ? QStringList(
                      words.begin(),
                      std::mismatch(words.begin(), words.end(), title->begin(), title->end()).first)
                : words;
        if (attempt.hasCaptured(3) || found.offset < 0)
            continue;
        if (const auto line =
                nameLine.match(decodeText(listing.unpacker.bytesOf(found)).left(1000));
            line.hasMatch())
            named.insert(attempt.captured(1), {line.captured(1), line.captured(2)});
    }
    return [named, words = title.value_or(QStringList()).size()](
               const ListedEntry& found) -> std::optional<Owner> {
        const auto attempt = attemptIn(found.path[0]);
        if (!attempt.hasMatch())
            return std::nullopt;
        const QString user = attempt.captured(1).section('_', words);
        Owner owner = named.value(attempt.captured(1), {user, user});
        owner.distinction = user;
        owner.path = pathAfter(attempt.captured(3), found);
        owner.upload = attempt.captured(2).remove('-').toLongLong();
        owner.role = attempt.hasCaptured(3) ? Owner::Role::Work : Owner::Role::Systems;
        return owner;
    };
}

} // namespace

Layout blackboardLayout() {
    return {"blackboard", "Blackboard", readBlackboard, nullptr, isReceipt};
}

} // namespace warren
