#include "classroom/layouts/Layout.h"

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
                  match.hasCaptured(1),
                  match.hasCaptured(3) ? Role::Work : Role::Typed},
                 match.captured(4)}};
    if (const auto match = typed.match(name); match.hasMatch())
        return {
            {{match.captured(1), match.captured(3), {}, 0, match.hasCaptured(2), Role::Typed}, {}}};
    QList<Split> splits;
    for (const auto& match : numbers.globalMatch(name)) {
        const QString student = name.left(match.capturedStart());
        const bool isLate = student.size() > 5 && student.endsWith("_LATE", Qt::CaseInsensitive);
        const Split split{{student.chopped(isLate ? 5 : 0),
                           match.captured(1),
                           {},
                           match.captured(2).toLongLong(),
                           isLate},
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

OwnerOf readCanvas(const Listing& listing) {
    return [names = canvasNames(listing)](const ListedEntry& found) -> std::optional<Owner> {
        const auto split = names.find(found.path[0]);
        if (split == names.end() || !startsWithFile(found))
            return std::nullopt;
        Owner owner = split->owner;
        owner.path = pathAfter(split->file, found);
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

/// Canvas takes the first two numbers between underscores for the user and the attachment.
QString canvasFeedbackPath(const Owner& owner) {
    if (owner.userId.isEmpty() || owner.upload == 0)
        return {};
    const QString name = owner.student == "anon_" + owner.userId
                             ? QString("anon")
                             : QString(owner.student).remove('_');
    return QString("%1_%2_%3_feedback.html")
        .arg(name.isEmpty() || name[0].isDigit() ? "group" + name : name, owner.userId,
             QString::number(owner.upload));
}

} // namespace

Layout canvasLayout() {
    return {"canvas", "Canvas", readCanvas, hasOneNameForEachUser, nullptr, canvasFeedbackPath};
}

} // namespace warren
