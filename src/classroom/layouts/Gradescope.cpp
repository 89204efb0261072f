#include "classroom/layouts/Layout.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace warren {
namespace {

bool isMetadata(const QString& name) {
    return name == "submission_metadata.yml";
}

QString yamlText(const QString& value) {
    if (value.size() > 1 && value.startsWith('\''))
        return value.mid(1, value.size() - 2).replace("''", "'");
    return value.startsWith('"')
               ? QJsonDocument::fromJson('[' + value.toUtf8() + ']')[0].toString(value)
               : value;
}

/// Reads who made each submission. Gradescope generates the file, so its shape is fixed.
QHash<QString, Owner> submittersIn(const QString& metadata) {
    static const QRegularExpression field(
        R"(^(?:(submission_\d+)|  :(\w+)|  [- ] :(name|sid)): ?(.*)$)",
        QRegularExpression::MultilineOption);
    QHash<QString, Owner> owners;
    QString submission;
    QString section;
    for (const auto& match : field.globalMatch(metadata)) {
        submission = match.hasCaptured(1) ? match.captured(1) : submission;
        section = match.hasCaptured(3) ? section : match.captured(2);
        const QString text = yamlText(match.captured(4).trimmed());
        if (match.captured(2) == "created_at")
            owners[submission].timing = Timing::at(
                QDateTime::fromString(QString(text).replace(10, 1, 'T').remove(' '), Qt::ISODate));
        if (!match.hasCaptured(3) || section != "submitters" || text.isEmpty())
            continue;
        QString& list =
            match.captured(3) == "name" ? owners[submission].student : owners[submission].userId;
        list += (list.isEmpty() ? "" : ", ") + text;
    }
    return owners;
}

OwnerOf readGradescope(const Listing& listing) {
    QHash<QString, Owner> owners;
    for (const ListedEntry& found : listing.found)
        if (found.path.size() == 1 && isMetadata(found.path[0]) && found.offset >= 0)
            owners = submittersIn(decodeText(listing.unpacker.bytesOf(found)));
    return [owners](const ListedEntry& found) -> std::optional<Owner> {
        static const QRegularExpression form(R"(^submission_\d+$)");
        const QString& top = found.path[0];
        if (!top.contains(form))
            return isMetadata(top) ? std::optional(Owner::systems()) : std::nullopt;
        const Owner known = owners.value(top);
        return Owner{.student = known.student.isEmpty() ? top : known.student,
                     .userId = known.userId,
                     .path = found.path.mid(1),
                     .timing = known.timing,
                     .distinction = top};
    };
}

} // namespace

Layout gradescopeLayout() {
    return {"gradescope", "Gradescope", readGradescope, nullptr, isMetadata, true};
}

} // namespace warren
