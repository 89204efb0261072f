#include "classroom/assignment/Document.h"

#include "core/InputError.h"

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

QJsonValue Fields::at(const QString& key) const {
    const QJsonValue value = json_.value(key);
    return value.isUndefined() ? QJsonValue() : value;
}

QJsonValue Fields::checked(const QString& key, QJsonValue::Type type, const QString& kind) const {
    QJsonValue value = at(key);
    if (!value.isNull() && value.type() != type)
        refuseField(key, kind);
    return value;
}

void Fields::require(const QStringList& keys) const {
    for (const QString& key : keys)
        if (!has(key))
            throw InputError(Text::tr("\"%1\" is missing.").arg(key));
}

QString Fields::text(const QString& key) const {
    return checked(key, QJsonValue::String, Text::tr("text")).toString();
}

bool Fields::flag(const QString& key) const {
    return checked(key, QJsonValue::Bool, Text::tr("true or false")).toBool();
}

double Fields::number(const QString& key, double least, double most, double usual) const {
    const QJsonValue value = at(key);
    if (value.isNull())
        return usual;
    if (!value.isDouble() || value.toDouble() < least || value.toDouble() > most)
        refuseField(key, Text::tr("a number from %1 to %2")
                             .arg(QString::number(least, 'g', 16), QString::number(most, 'g', 16)));
    return value.toDouble();
}

qint64 Fields::whole(const QString& key, qint64 least, qint64 most, qint64 usual) const {
    const double value = number(key, static_cast<double>(least), static_cast<double>(most),
                                static_cast<double>(usual));
    if (value != std::floor(value))
        refuseField(key, Text::tr("a whole number"));
    return static_cast<qint64>(value);
}

int Fields::oneOf(const QString& key, const QStringList& words) const {
    const qsizetype index = has(key) ? words.indexOf(text(key).trimmed().toLower()) : 0;
    if (index < 0)
        refuseField(key, Text::tr("one of %1").arg(words.join(", ")));
    return static_cast<int>(index);
}

QStringList Fields::texts(const QString& key) const {
    QStringList all;
    for (const QJsonValue value : checked(key, QJsonValue::Array, Text::tr("a list")).toArray()) {
        if (!value.isString())
            refuseField(key, Text::tr("a list of texts"));
        all.append(value.toString());
    }
    return all;
}

Fields Fields::object(const QString& key) const {
    return Fields(checked(key, QJsonValue::Object, Text::tr("an object")).toObject());
}

QList<Fields> Fields::objects(const QString& key) const {
    QList<Fields> all;
    for (const QJsonValue value : checked(key, QJsonValue::Array, Text::tr("a list")).toArray()) {
        if (!value.isObject())
            refuseField(key, Text::tr("a list of objects"));
        all.append(Fields(value.toObject()));
    }
    return all;
}

bool Format::claims(const QString& path) const {
    // A learning system or a browser may have changed the suffix.
    QFile file(path);
    return QFileInfo(path).isFile() &&
           (path.endsWith('.' + suffix, Qt::CaseInsensitive) ||
            (file.open(QIODevice::ReadOnly) &&
             decodeText(file.read(megabyte / 4))
                 .contains(QRegularExpression(R"(^\s*\{[\s\S]*"format"\s*:\s*")" + name + '"'))));
}

void Format::read(const QString& path, const std::function<void(const Fields&)>& take) const {
    const QByteArray text = decodeExactly(readFile(path, sizeLimit), usualLegacy, nullptr).toUtf8();
    try {
        QJsonParseError error{};
        const Fields fields(QJsonDocument::fromJson(text, &error).object());
        if (error.error != QJsonParseError::NoError &&
            text.left(megabyte).trimmed().startsWith('{'))
            throw InputError(
                static_cast<int>(text.left(error.offset).count('\n')) + 1,
                Text::tr("The %1 is cut off or damaged (%2).").arg(noun, error.errorString()));
        if (fields.json().value("format") != name)
            throw InputError(text.trimmed().isEmpty()
                                 ? Text::tr("The file is empty.")
                                 : Text::tr("This is no %1 of Warren's.").arg(noun));
        if (const int found = fields.json().value("version").toInt(); found > version)
            throw InputError(Text::tr("A newer Warren saved this %1 (format %2; this one reads up "
                                      "to %3). Update Warren to open it.")
                                 .arg(noun, QString::number(found), QString::number(version)));
        try {
            fields.require({"version"});
            fields.whole("version", 1, version);
            take(fields);
        } catch (const InputError& damage) {
            throw InputError(Text::tr("The %1 is damaged. %2").arg(noun, damage.message()));
        }
    } catch (const InputError& error) {
        throw error.in(path);
    }
}

QJsonObject Format::stamped(QJsonObject json) const {
    json["format"] = name;
    json["version"] = version;
    return json;
}

QString fileNameFor(const QString& name) {
    constexpr qsizetype mostBytes = 150;
    // The two joiners are part of the spelling of Persian and of the Indic scripts.
    static const QRegularExpression unsafe(
        R"([^\p{L}\p{M}\p{N}\x{200C}\x{200D}_ ,()-]|^[ -]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$))",
        QRegularExpression::CaseInsensitiveOption);
    QString safe = name.left(mostBytes);
    while (safe.toUtf8().size() > mostBytes || (!safe.isEmpty() && safe.back().isHighSurrogate()))
        safe.chop(1);
    safe = safe.replace(unsafe, "_").trimmed();
    return safe.isEmpty() ? QString('_') : safe;
}

QString FileNames::take(const QString& stem, const QString& suffix) {
    QString name = stem + suffix;
    for (int copy = 2; taken_.contains(name.toCaseFolded()); ++copy)
        name = stem + '_' + QString::number(copy) + suffix;
    taken_.insert(name.toCaseFolded());
    return name;
}

} // namespace warren
