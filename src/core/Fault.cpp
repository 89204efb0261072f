#include "core/Fault.h"

#include "core/Text.h"

namespace warren {
namespace {
QStringList faultWords() {
    return {"exception", "crash", "timeout", "flood", "limit"};
}
} // namespace

QString Fault::text() const {
    return line > 0 ? Text::tr("%1, line %2: %3").arg(file, QString::number(line), message)
                    : message;
}

QString Fault::explained() const {
    return advice.isEmpty() ? text() : text() + '\n' + advice;
}

QString Fault::word() const {
    return faultWords()[static_cast<int>(kind)];
}

QJsonObject Fault::toJson() const {
    return {
        {"kind", word()}, {"message", message}, {"file", file}, {"line", line}, {"advice", advice}};
}

Fault Fault::fromJson(const QJsonObject& json) {
    const qsizetype kind = std::max<qsizetype>(0, faultWords().indexOf(json["kind"].toString()));
    return {static_cast<Kind>(kind), json["message"].toString(), json["file"].toString(),
            json["line"].toInt(), json["advice"].toString()};
}

} // namespace warren
