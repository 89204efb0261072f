#include "core/Text.h"
#include "grading/handout/MazeCheck.h"

namespace warren::demon {
namespace {

using Members = QList<Probe::Member>;

Members fieldsOfType(Members members, const QStringList& types) {
    members.removeIf([&](const Probe::Member& member) {
        return !member.isField || !types.contains(member.types);
    });
    return members;
}

/// Returns the field that a name from MazeHarness::Traits is, or lies within.
Members fieldNamed(Members members, const QString& name) {
    members.removeIf([&](const Probe::Member& member) {
        return !member.isField || member.name != name.section('.', 0, 0);
    });
    return members;
}

/// Throws SourceNote unless at least `count` of `fields` are instance fields.
void requireFields(const MazeCheck& check, const QString& type, const Members& fields,
                   qsizetype count, const QString& lack) {
    if (fields.size() - std::ranges::count_if(fields, &Probe::Member::isStatic) >= count)
        return;
    const auto shared = std::ranges::find_if(fields, &Probe::Member::isStatic);
    if (shared == fields.end())
        throw SourceNote{lack, placeOf(check.files, R"(\bclass\s+)" + type + R"(\b)")};
    throw SourceNote{
        Text::tr("The field %1 is static, so every %2 shares it. Each needs its own.")
            .arg(shared->name, type),
        placeOf(check.files, R"(\bstatic\b[^;(){}]*\b\Q)" + shared->name + R"(\E\s*[=;,])")};
}

} // namespace

Finding checkShape(MazeCheck& check) {
    return check.require("shape", {}, [&] {
        const Members room = check.membersOf("Room");
        requireFields(check, "Room", fieldsOfType(room, {"Room"}), 4,
                      Text::tr("Room needs four fields of type Room, one for each side."));
        requireFields(check, "Room", fieldsOfType(room, {"boolean", "Boolean"}), 1,
                      Text::tr("Room needs a boolean field for whether the demon is in it."));

        // The earlier checks saw which fields follow the player, unless a mistake hid that.
        const MazeHarness::Traits& traits = check.harness.traits;
        const Members player = check.membersOf("Player");
        requireFields(
            check, "Player",
            fieldsOfType(traits.roomField.isEmpty() ? player : fieldNamed(player, traits.roomField),
                         {"Room"}),
            1, Text::tr("Player needs a field of type Room for the room that it is in."));
        requireFields(check, "Player",
                      traits.scoreField.isEmpty() && !traits.broken.isEmpty()
                          ? fieldsOfType(player, {"int", "Integer", "long", "short", "double"})
                          : fieldNamed(player, traits.scoreField),
                      1, Text::tr("Player needs a field that holds its score."));
    });
}

} // namespace warren::demon
