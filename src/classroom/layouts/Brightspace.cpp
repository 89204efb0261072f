#include "classroom/layouts/Layout.h"
#include "classroom/time/WrittenTimes.h"
#include "core/Text.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// The parts of a name such as `31-207 - Ann Lee - May 8, 2026 1123 PM - Rabbit.java`.
enum Part { Folder = 1, Id, Name, Time, File };

QRegularExpressionMatch matchBrightspaceAttempt(const QString& name) {
    static const QRegularExpression form(
        R"(^((\d+)-\d+ - (.+?) - ((?:(?! - ).)*(?<!\p{Nd})\p{Nd}{4}(?!\p{Nd})(?:(?! - ).)*))(?: - (.+))?$)");
    return form.match(name);
}

OwnerOf readBrightspace(const Listing& listing) {
    QStringList times;
    QHash<QString, QString> names; // By ID.
    for (const QString& top : listing.topNames()) {
        const auto match = matchBrightspaceAttempt(top);
        if (!match.hasMatch())
            continue;
        times.append(match.captured(Time));
        // A group's folders name the group, and then the member who uploaded.
        const QString name = match.captured(Name);
        const QString group = name.section(" - ", 0, -2);
        QString& known = names[match.captured(Id)];
        known = known.isEmpty() || known == name || group.isEmpty() ? name : group;
    }
    return
        [names, written = WrittenTimes(times)](const ListedEntry& found) -> std::optional<Owner> {
            if (found.path == QStringList("index.html"))
                return Owner::systems();
            const auto match = matchBrightspaceAttempt(found.path[0]);
            if (!match.hasMatch())
                return std::nullopt;
            return Owner{.student = names[match.captured(Id)],
                         .userId = match.captured(Id),
                         .path = pathAfter(match.captured(File), found),
                         .upload = written.orderOf(match.captured(Time)),
                         .timing = written.timingOf(match.captured(Time)),
                         .attempt = match.captured(Time),
                         .returnPath = match.captured(Folder)};
        };
}

QList<ZipEntry> brightspaceFeedback(const Feedback& feedback) {
    if (feedback.returnPath.isEmpty())
        return {};
    return {{feedback.returnPath + "/feedback.html", feedback.page.toUtf8()}};
}

} // namespace

Layout brightspaceLayout() {
    return {
        .name = "brightspace",
        .title = "Brightspace",
        .read = readBrightspace,
        .tellsTime = true,
        .feedbackFiles = brightspaceFeedback,
        .feedbackHelp = Text::tr(
            "In Brightspace, open the assignment's submissions and choose Add Feedback Files.")};
}

} // namespace warren
