#pragma once

#include "core/InputError.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// Reads the fields of a JSON object with their types checked. An absent field gives an empty or
/// default value, and a field of the wrong type or out of range throws InputError.
class JsonFields {
public:
    explicit JsonFields(QJsonObject json) : json_(std::move(json)) {}

    const QJsonObject& json() const { return json_; }
    bool has(const QString& key) const { return !at(key).isNull(); }
    /// Throws InputError if any of these fields is absent.
    void require(const QStringList& keys) const;

    QString text(const QString& key) const;
    bool flag(const QString& key) const;
    double number(const QString& key, double least, double most, double usual = 0) const;
    qint64 whole(const QString& key, qint64 least, qint64 most, qint64 usual = 0) const;
    /// Returns the index in `words` of the field's text, ignoring case; 0 if the field is absent.
    int oneOf(const QString& key, const QStringList& words) const;
    QStringList texts(const QString& key) const;
    JsonFields object(const QString& key) const;
    QList<JsonFields> objects(const QString& key) const;

private:
    QJsonValue at(const QString& key) const;
    QJsonValue checked(const QString& key, QJsonValue::Type type, const QString& kind) const;

    QJsonObject json_;
};

/// A file was read, but does not hold what its format requires.
class DamagedFileError : public InputError {
public:
    using InputError::InputError;
};

/// Describes one kind of versioned JSON file, and reads files of that kind.
struct JsonFormat {
    QString name; ///< The file's "format" field; empty for a format that has no such field.
    int version;  ///< The newest version that this build reads.
    QString suffix;
    QString noun; ///< What messages call such a file.
    qint64 sizeLimit;
    /// Rewrites the JSON of version `from` as the next version's. Null if no version needs that.
    QJsonObject (*upgrade)(QJsonObject json, int from) = nullptr;

    /// Returns whether the file's suffix or its "format" field says that it is of this kind.
    bool claims(const QString& path) const;
    /// Reads a file and passes its fields to `take`. Throws DamagedFileError if the file is not
    /// valid or `take` refuses it, and InputError if it is unreadable or from a newer Warren.
    void read(const QString& path, const std::function<void(const JsonFields&)>& take) const;
    /// Returns `json` with the "format" and "version" fields set.
    QJsonObject stamped(QJsonObject json) const;
};

} // namespace warren
