#pragma once

#include "programs/languages/Source.h"

#include <QJsonArray>
#include <QJsonObject>

namespace warren {

/// A JSON object from a file. A field that is absent has its usual value, and one of the wrong kind
/// throws InputError.
class Fields {
public:
    explicit Fields(QJsonObject json) : json_(std::move(json)) {}

    const QJsonObject& json() const { return json_; }
    bool has(const QString& key) const { return !at(key).isNull(); }
    /// Throws InputError if any is absent.
    void require(const QStringList& keys) const;

    QString text(const QString& key) const;
    bool flag(const QString& key) const;
    double number(const QString& key, double least, double most, double usual = 0) const;
    qint64 whole(const QString& key, qint64 least, qint64 most, qint64 usual = 0) const;
    /// The index of the field's word, in any letter case; 0 if it is absent.
    int oneOf(const QString& key, const QStringList& words) const;
    QStringList texts(const QString& key) const;
    Fields object(const QString& key) const;
    QList<Fields> objects(const QString& key) const;

private:
    QJsonValue at(const QString& key) const;
    QJsonValue checked(const QString& key, QJsonValue::Type type, const QString& kind) const;

    QJsonObject json_;
};

/// One of Warren's versioned JSON formats.
struct Format {
    QString name;
    int version;
    QString suffix;
    QString noun; ///< What messages call it.
    qint64 sizeLimit;

    /// Whether the file at `path` is meant to be one, by its suffix or how it starts or ends.
    bool claims(const QString& path) const;
    /// Calls `take` with the file's fields. Throws InputError, naming the file and the cause.
    void read(const QString& path, const std::function<void(const Fields&)>& take) const;
    /// `json` with the format's name and version.
    QJsonObject stamped(QJsonObject json) const;
};

/// A name that is safe for a file on any system, and keeps the letters of any script.
QString fileNameFor(const QString& name);

/// Hands out names that differ, even where a file system ignores letter case.
class FileNames {
public:
    /// `stem` and then `suffix`, with a number between them if that is taken.
    QString take(const QString& stem, const QString& suffix = {});

private:
    QSet<QString> taken_;
};

} // namespace warren
