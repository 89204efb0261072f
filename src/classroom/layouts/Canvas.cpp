#include "classroom/layouts/Layout.h"
#include "core/FileNames.h"
#include "core/Text.h"

#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

/// One way to read `name_[LATE_]user_attachment_file`.
struct Split {
    Owner owner;
    QString file;

    QString person() const { return owner.student + '/' + owner.userId; }
};

/// Returns every reading of a name. Numbers in a group's or a file's name allow several readings.
QList<Split> splitsOf(const QString& name) {
    static const QRegularExpression anonymous(
        R"(^(LATE_)?anon_([A-Za-z\d]+)_(?:(\d{1,18})_(.+)|(?:text|link)\.html)$)");
    static const QRegularExpression typed(R"(^(.+?)(_LATE)?_(\d+)_(?:text|link)\.html$)");
    static const QRegularExpression numbers(R"((?<=.)_(?=(\d+)_(\d{1,18})_(.+)$))");
    using Role = Owner::Role;
    if (const auto match = anonymous.match(name); match.hasMatch())
        return {{{"anon_" + match.captured(2),
                  match.captured(2),
                  {},
                  match.captured(3).toLongLong(),
                  {.stamp = match.captured(3), .isLate = match.hasCaptured(1)},
                  match.hasCaptured(3) ? Role::Work : Role::Typed},
                 match.captured(4)}};
    if (const auto match = typed.match(name); match.hasMatch())
        return {{{match.captured(1),
                  match.captured(3),
                  {},
                  0,
                  {.isLate = match.hasCaptured(2)},
                  Role::Typed},
                 {}}};
    QList<Split> splits;
    for (const auto& match : numbers.globalMatch(name)) {
        const QString student = name.left(match.capturedStart());
        const bool isLate = student.size() > 5 && student.endsWith("_LATE", Qt::CaseInsensitive);
        const Split split{{student.chopped(isLate ? 5 : 0),
                           match.captured(1),
                           {},
                           match.captured(2).toLongLong(),
                           {.stamp = match.captured(2), .isLate = isLate}},
                          match.captured(3)};
        if (isLate)
            return {split};
        splits.append(split);
    }
    return splits;
}

/// Chooses the reading of each name that best fits the rest of the download.
QHash<QString, Split> canvasNames(const Listing& listing) {
    QHash<QString, QList<Split>> ways;
    QHash<qint64, QSet<QString>> uploaders;
    QHash<QString, QSet<QString>> names; // By user ID.
    QSet<QString> sure;
    QList<qint64> sureUploads;
    for (const QString& name : listing.topNames()) {
        const QList<Split>& splits = ways[name] = splitsOf(name);
        for (const Split& split : splits) {
            uploaders[split.owner.upload].insert(name);
            names[split.owner.userId].insert(split.owner.student);
        }
        if (splits.size() == 1)
            sure.insert(splits[0].person());
        if (splits.size() == 1 && splits[0].owner.upload > 0)
            sureUploads.append(splits[0].owner.upload);
    }
    std::sort(sureUploads.begin(), sureUploads.end());
    // A user ID belongs to one person and an attachment number to one file. Within one assignment,
    // the numbers of each kind are similar.
    const auto rank = [&](const Split& split) {
        const double number = std::log1p(static_cast<double>(split.owner.upload));
        return std::tuple(
            sure.contains(split.person()),
            names[split.owner.userId].size() == 1 && uploaders[split.owner.upload].size() == 1,
            sureUploads.isEmpty()
                ? number
                : -std::abs(number -
                            std::log1p(static_cast<double>(sureUploads[sureUploads.size() / 2]))));
    };
    QHash<QString, Split> settled;
    for (auto way = ways.cbegin(); way != ways.cend(); ++way)
        if (!way->isEmpty())
            settled.insert(way.key(), *std::max_element(way->begin(), way->end(),
                                                        [&](const Split& a, const Split& b) {
                                                            return rank(a) < rank(b);
                                                        }));
    return settled;
}

bool canHoldFeedback(const QString& name) {
    static const QRegularExpression suffix(R"(\.(zip|html?|txt|md)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return languageOfFile(name) || name.contains(suffix);
}

OwnerOf readCanvas(const Listing& listing) {
    return [names = canvasNames(listing)](const ListedEntry& found) -> std::optional<Owner> {
        const auto split = names.find(found.path[0]);
        if (split == names.end() || !startsWithFile(found))
            return std::nullopt;
        Owner owner = split->owner;
        owner.path = pathAfter(split->file, found);
        if (canHoldFeedback(split->file))
            owner.returnPath = QString::number(owner.upload) + '_' + split->file;
        return owner;
    };
}

/// If two names share a user ID, that number is really a year or a section, so this is not Canvas.
bool hasOneNameForEachUser(const Listing& listing) {
    QSet<QString> users;
    QSet<QString> people;
    for (const Split& split : canvasNames(listing)) {
        users.insert(split.owner.userId);
        people.insert(split.person());
    }
    return users.size() == people.size();
}

/// Returns the student's code with the feedback above it as a comment.
QString commentedCode(const Feedback& feedback, const QString& name, Language language) {
    const QString text = asComment(feedback.text + "\n\n" +
                                       Text::tr("Your code follows. Its line 1 is the next line."),
                                   language) +
                         '\n';
    const auto uploaded = std::ranges::find(feedback.code, name, &SourceFile::path);
    return text + (uploaded != feedback.code.end() ? *uploaded : feedback.code.value(0)).text;
}

/// Canvas shows feedback under the name of the student's own upload, so it must be of that kind.
QByteArray feedbackLike(const QString& upload, const Feedback& feedback) {
    if (const auto language = languageOfFile(upload))
        return commentedCode(feedback, upload, *language).toUtf8();
    const QByteArray page = feedback.page.toUtf8();
    if (!upload.endsWith(".zip", Qt::CaseInsensitive))
        return upload.section('.', -1).startsWith("htm", Qt::CaseInsensitive)
                   ? page
                   : feedback.text.toUtf8();
    const ZipEntry entry{"feedback.html", page};
    return zipped({entry});
}

QList<ZipEntry> canvasFeedback(const Feedback& feedback) {
    if (feedback.userId.isEmpty() || feedback.returnPath.isEmpty())
        return {};
    const QString upload = feedback.returnPath.section('_', 1);
    const QString suffix = upload.section('.', -1).toLower();
    // Canvas takes the first two numbers between underscores for the user and the attachment.
    QString name = feedback.student == "anon_" + feedback.userId
                       ? QString("anon")
                       : fileNameFor(feedback.student).remove('_');
    if (name.isEmpty() || name[0].isDigit())
        name.prepend("group");
    return {{QString("%1_%2_%3_feedback.%4")
                 .arg(name, feedback.userId, feedback.returnPath.section('_', 0, 0), suffix),
             feedbackLike(upload, feedback)}};
}

} // namespace

Layout canvasLayout() {
    return {.name = "canvas",
            .title = "Canvas",
            .read = readCanvas,
            .isPlausible = hasOneNameForEachUser,
            .tellsTime = true,
            .namesUploader = true,
            .feedbackFiles = canvasFeedback,
            .feedbackHelp =
                Text::tr("In Canvas, open the assignment and choose Re-Upload Submissions.")};
}

} // namespace warren
