#include "core/Execution.h"

#include <QJsonArray>

namespace warren {

QJsonObject Execution::toJson() const {
    QJsonArray callList;
    for (const Call& call : calls)
        callList.append(QJsonArray{call.method, call.file, call.caller, call.callerLine});
    QJsonArray eventList;
    for (const Event& event : events)
        eventList << event.call << event.line << event.sights;
    QJsonArray objectList;
    for (auto object = objects.begin(); object != objects.end(); ++object)
        for (const Contents& contents : *object)
            objectList << object.key() << contents.firstEvent << contents.words;
    return {{"calls", callList}, {"events", eventList}, {"objects", objectList}, {"cut", isCut}};
}

Execution Execution::fromJson(const QJsonObject& json) {
    Execution execution;
    for (const QJsonValue call : json["calls"].toArray()) {
        const int caller = call[2].toInt();
        if (caller < -1 || caller >= execution.calls.size())
            break;
        execution.calls.append({call[0].toString(), call[1].toString(), caller, call[3].toInt(),
                                caller < 0 ? 1 : execution.calls[caller].depth + 1});
    }
    const QJsonArray events = json["events"].toArray();
    for (qsizetype at = 0; at + 2 < events.size(); at += 3)
        if (const int call = events[at].toInt(); call >= 0 && call < execution.calls.size())
            execution.events.append({call, events[at + 1].toInt(), events[at + 2].toInt()});
    const QJsonArray objects = json["objects"].toArray();
    for (qsizetype at = 0; at + 2 < objects.size(); at += 3)
        execution.objects[objects[at].toInt()].append(
            {objects[at + 1].toInt(), objects[at + 2].toString()});
    execution.isCut = json["cut"].toBool();
    return execution;
}

} // namespace warren
