#include "core/JsonFormat.h"

#include "core/Files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace warren {
namespace {

[[noreturn]] void refuseField(const QString& key, const QString& kind) {
    throw InputError(Text::tr("\"%1\" must be %2.").arg(excerpt(key), kind));
}

} // namespace

QJsonValue JsonFields::at(const QString& key) const {
    const QJsonValue value = json_.value(key);
    return value.isUndefined() ? QJsonValue() : value;
}

QJsonValue JsonFields::checked(const QString& key, QJsonValue::Type type,
                               const QString& kind) const {
    QJsonValue value = at(key);
    if (!value.isNull() && value.type() != type)
        refuseField(key, kind);
    return value;
}

void JsonFields::require(const QStringList& keys) const {
    for (const QString& key : keys)
        if (!has(key))
            throw InputError(Text::tr("\"%1\" is missing.").arg(key));
}

QString JsonFields::text(const QString& key) const {
    return checked(key, QJsonValue::String, Text::tr("text")).toString();
}

bool JsonFields::flag(const QString& key) const {
    return checked(key, QJsonValue::Bool, Text::tr("true or false")).toBool();
}

double JsonFields::number(const QString& key, double least, double most, double usual) const {
    const QJsonValue value = at(key);
    if (value.isNull())
        return usual;
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most)
        refuseField(key, Text::tr("a number from %1 to %2")
                             .arg(QString::number(least, 'g', 16), QString::number(most, 'g', 16)));
    return value.toDouble();
}

qint64 JsonFields::whole(const QString& key, qint64 least, qint64 most, qint64 usual) const {
    const double value = number(key, static_cast<double>(least), static_cast<double>(most),
                                static_cast<double>(usual));
    if (value != std::floor(value))
        refuseField(key, Text::tr("a whole number"));
    return static_cast<qint64>(value);
}

int JsonFields::oneOf(const QString& key, const QStringList& words) const {
    const qsizetype index = has(key) ? words.indexOf(text(key).trimmed().toLower()) : 0;
    if (index < 0)
        refuseField(key, Text::tr("one of %1").arg(words.join(", ")));
    return static_cast<int>(index);
}

QStringList JsonFields::texts(const QString& key) const {
    QStringList all;
    for (const QJsonValue value : checked(key, QJsonValue::Array, Text::tr("a list")).toArray()) {
        if (!value.isString())
            refuseField(key, Text::tr("a list of texts"));
        all.append(value.toString());
    }
    return all;
}

JsonFields JsonFields::object(const QString& key) const {
    return JsonFields(checked(key, QJsonValue::Object, Text::tr("an object")).toObject());
}

QList<JsonFields> JsonFields::objects(const QString& key) const {
    QList<JsonFields> all;
    for (const QJsonValue value : checked(key, QJsonValue::Array, Text::tr("a list")).toArray()) {
        if (!value.isObject())
            refuseField(key, Text::tr("a list of objects"));
        all.append(JsonFields(value.toObject()));
    }
    return all;
}

bool JsonFormat::claims(const QString& path) const {
    // A learning system or a browser may have changed the suffix.
    QFile file(path);
    return QFileInfo(path).isFile() &&
           (path.endsWith('.' + suffix, Qt::CaseInsensitive) ||
            (file.open(QIODevice::ReadOnly) &&
             decodeText(file.read(megabyte / 4))
                 .contains(QRegularExpression(R"(^\s*\{[\s\S]*"format"\s*:\s*")" + name + '"'))));
}

void JsonFormat::read(const QString& path,
                      const std::function<void(const JsonFields&)>& take) const {
    const QByteArray text = decodeBytes(readFile(path, sizeLimit)).toUtf8();
    const auto damaged = [&](const InputError& cause) {
        return DamagedFileError(cause.in(path).message());
    };
    QJsonParseError error{};
    const JsonFields fields(QJsonDocument::fromJson(text, &error).object());
    if (error.error != QJsonParseError::NoError && text.left(megabyte).trimmed().startsWith('{'))
        throw damaged(
            {static_cast<int>(text.left(error.offset).count('\n')) + 1,
             Text::tr("The %1 is cut off or damaged (%2).").arg(noun, error.errorString())});
    if (fields.json().value("format").toString() != name)
        throw damaged(
            InputError(text.trimmed().isEmpty()
                           ? Text::tr("The file is empty.")
                           : Text::tr("This is not one of Warren's %1 files.").arg(noun)));
    if (const int found = fields.json().value("version").toInt(); found > version)
        throw InputError(Text::tr("A newer Warren saved this %1 (format %2; this one reads up to "
                                  "%3). Update Warren to open it.")
                             .arg(noun, QString::number(found), QString::number(version)))
            .in(path);
    try {
        fields.require({"version"});
        QJsonObject json = fields.json();
        for (auto from = static_cast<int>(fields.whole("version", 1, version));
             upgrade != nullptr && from < version; ++from)
            json = upgrade(json, from);
        take(JsonFields(json));
    } catch (const InputError& cause) {
        throw damaged(InputError(Text::tr("The %1 is damaged. %2").arg(noun, cause.message())));
    }
}

QJsonObject JsonFormat::stamped(QJsonObject json) const {
    if (!name.isEmpty())
        json["format"] = name;
    json["version"] = version;
    return json;
}

} // namespace warren
