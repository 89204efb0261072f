#include "core/Fault.h"

namespace warren {
namespace {
QStringList faultWords() {
    return {"exception", "crash", "timeout", "flood", "limit"};
}
} // namespace

QString Fault::word() const {
    return faultWords()[static_cast<int>(kind)];
}

QJsonObject Fault::toJson() const {
    return {
        {"kind", word()}, {"message", message}, {"file", file}, {"line", line}, {"advice", advice}};
}

Fault Fault::fromJson(const QJsonObject& json) {
    const qsizetype kind = std::max<qsizetype>(0, faultWords().indexOf(json["kind"].toString()));
    Fault fault(static_cast<Kind>(kind), json["message"].toString(),
                {json["file"].toString(), json["line"].toInt()});
    fault.advice = json["advice"].toString();
    return fault;
}

} // namespace warren
