#include "classroom/assignment/GradescopeMetadata.h"

#include "core/Files.h"
#include "core/JsonFormat.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace warren {
namespace {

QDateTime timeIn(const QJsonValue& value) {
    return QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
}

QString digestOfCode(const QList<SourceFile>& code) {
    QStringList texts;
    for (const SourceFile& file : code)
        texts.append(file.text);
    texts.sort();
    return QCryptographicHash::hash(texts.join(QChar()).toUtf8(), QCryptographicHash::Sha256)
        .toHex();
}

} // namespace

GradescopeMetadata GradescopeMetadata::read(const QString& path, const QList<SourceFile>& code) {
    const QJsonDocument json =
        QJsonDocument::fromJson(decodeBytes(readFile(path, 256 * megabyte)).toUtf8());
    QDateTime time = timeIn(json["created_at"]);
    if (!time.isValid())
        throw InputError(
            Text::tr("%1 is not Gradescope's metadata: it has no \"created_at\" time.").arg(path));
    const QString digest = digestOfCode(code);
    for (const QJsonArray earlier = json["previous_submissions"].toArray();
         const QJsonValue submission : earlier)
        if (const QDateTime then = timeIn(submission["submission_time"]);
            then.isValid() && submission["results"]["extra_data"]["code"] == digest)
            time = std::min(time, then);
    const QDateTime common = timeIn(json["assignment"]["due_date"]);
    QDateTime due;
    for (const QJsonArray users = json["users"].toArray(); const QJsonValue user : users)
        if (const QDateTime own = timeIn(user["assignment"]["due_date"]);
            own.isValid() && (!due.isValid() || own > due))
            due = own;
    GradescopeMetadata metadata{due.isValid() ? due : common, Timing::at(time), {{"code", digest}}};
    metadata.timing.hasExtension = common.isValid() && metadata.due > common;
    return metadata;
}

} // namespace warren
