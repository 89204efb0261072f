#include "core/Text.h"
#include "grading/handout/MazeCheck.h"

namespace warren::demon {
namespace {

QString getDoorFor(Side side) {
    return QString("getDoor(\"%1\")").arg(wordFor(side));
}

/// Creates a room with a new neighbour on each side except `wall`.
std::pair<Value, MazeHarness::Doors> makeCrossing(MazeHarness& harness,
                                                  std::optional<Side> wall = {}) {
    const Value room = harness.makeRoom(false);
    MazeHarness::Doors doors;
    for (const Side side : allSides)
        if (side != wall)
            doors[side] = harness.makeRoom(false);
    try {
        harness.join(room, doors);
    } catch (const CallFailure&) {
        harness.traits.broken << "setRooms";
        throw;
    }
    return {room, doors};
}

/// Discovers which parameter of setRooms() is which side, by calling the student's getDoor().
void learnOrder(MazeCheck& check) {
    const auto [room, given] = makeCrossing(check.harness);
    std::array<std::optional<Side>, 4> order;
    QList<Side> unplaced;
    for (const Side side : allSides) {
        check.harness.setSubject(getDoorFor(side));
        const Value door = check.probe.call(room, "getDoor", {Value::literal(wordFor(side))});
        const auto at = std::ranges::find(given, door) - given.begin();
        if (at < 4 && !order[at])
            order[at] = side;
        else
            unplaced.append(side);
    }
    for (std::size_t at = 0; at < order.size(); ++at) {
        const std::optional<Side> side = order[at];
        check.harness.traits.order[at] = side ? *side : unplaced.takeFirst();
    }
}

void checkDoorsOf(MazeCheck& check, const Value& room, const MazeHarness::Doors& doors,
                  const QString& when) {
    for (const Side side : allSides) {
        check.harness.setSubject(getDoorFor(side));
        const Value door = check.probe.call(room, "getDoor", {Value::typed(wordFor(side))});
        if (door == doors[side])
            continue;
        const QString subject = when + ", " + getDoorFor(side);
        if (check.probe.call(room, "getDoor", {Value::literal(wordFor(side))}) == doors[side])
            throw SourceNote{
                Text::tr("%1 works for text in the code, but not for text that was typed. "
                         "Compare text with equals, not ==.")
                    .arg(subject),
                placeWithin(check.files, "getDoor", R"([=!]=\s*"|"\s*[=!]=)")};
        const auto other = std::ranges::find(doors, door) - doors.begin();
        throw SourceNote{
            door.isNull()
                ? Text::tr("%1 gave null. It should give the room on that side.").arg(subject)
            : doors[side].isNull()
                ? Text::tr("%1 gave a room. That side was set to null, so it should give null.")
                      .arg(subject)
            : other < 4
                ? Text::tr(
                      "%1 gave the room that belongs to the %2. Each side should give its own.")
                      .arg(subject, wordFor(allSides[other]))
                : Text::tr("%1 gave a room that was not set on any of its sides.").arg(subject)};
    }
}

} // namespace

Finding checkRoom(MazeCheck& check) {
    Finding finding = check.require("room", "hasDemon", [&] {
        const auto members = check.membersOf("Room");
        if (std::ranges::none_of(members, [](const Probe::Member& member) {
                return member.name == "new" && member.types.toLower() == "boolean";
            }))
            throw SourceNote{
                Text::tr("Room needs a constructor that takes one boolean: whether the "
                         "demon is in it."),
                placeOf(check.files, R"(\bclass\s+Room\b)")};
        Probe::Values rooms;
        for (const bool hasDemon : {true, false, true}) {
            const QString made = QString("new Room(%1)").arg(Value::of(hasDemon).text());
            check.harness.setSubject(made);
            try {
                rooms.append(check.probe.make("Room", {Value::of(hasDemon)}));
            } catch (const CallFailure&) {
                if (!check.probe.isAlive())
                    check.harness.traits.broken << "Room";
                throw;
            }
            check.harness.setSubject("hasDemon()");
            const Value answer = check.probe.call(rooms.last(), "hasDemon");
            if (answer != Value::of(hasDemon))
                throw SourceNote{Text::tr("%1.hasDemon() gave %2. It should give %3.")
                                     .arg(made, answer.text(), Value::of(hasDemon).text())};
            if (rooms.size() > 1 &&
                check.probe.call(rooms[rooms.size() - 2], "hasDemon") == Value::of(hasDemon))
                throw SourceNote{
                    Text::tr("After %1, the room made before it changed its answer to "
                             "hasDemon(). Each room needs its own field, which is not static.")
                        .arg(made)};
        }
    });
    if (finding.result == Finding::Result::Fail)
        check.harness.traits.broken << "hasDemon";
    return finding;
}

Finding checkDoors(MazeCheck& check) {
    MazeHarness& harness = check.harness;
    Finding finding = check.require("doors", "getDoor", [&] {
        check.membersOf("Room");
        learnOrder(check);
        // The example's map shows the doors as they were set.
        const auto draw = [&] {
            check.probe.clearEvents();
            harness.traits.broken << "getDoor";
            harness.draw();
            harness.traits.broken.remove("getDoor");
        };
        harness.open();
        const auto [first, firstDoors] = makeCrossing(harness);
        draw();
        checkDoorsOf(check, first, firstDoors, Text::tr("With a room on each side"));
        makeCrossing(harness);
        draw();
        checkDoorsOf(check, first, firstDoors, Text::tr("After another room's setRooms"));
        for (const Side wall : allSides) {
            harness.open();
            const auto [room, doors] = makeCrossing(harness, wall);
            draw();
            checkDoorsOf(check, room, doors, Text::tr("With a wall to the %1").arg(wordFor(wall)));
        }
    });
    if (finding.result == Finding::Result::Fail)
        harness.traits.broken << "getDoor";
    return finding;
}

} // namespace warren::demon
