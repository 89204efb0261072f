#include "core/Text.h"
#include "grading/handout/MazeCheck.h"
#include <QScopeGuard>

namespace warren::demon {
namespace {

/// A snapshot of a Player's fields and of the result of its getScore().
struct Reading {
    QMap<QString, Value> fields;
    std::optional<int> score = {};
};

/// The readings of a new player in the first of three rooms that run north: at the start, and after
/// an ask, a beam into a wall and each of two beams north. Failed calls are ignored.
struct Trial {
    Probe::Values rooms;
    QList<Reading> readings;
    bool scoreDrifts = false; ///< Two calls of getScore() in a row gave different answers.
};

Trial tryOut(MazeCheck& check, bool readsScore) {
    MazeHarness& harness = check.harness;
    harness.open();
    Trial trial{{harness.makeRoom(false), harness.makeRoom(false), harness.makeRoom(false)}, {}};
    harness.join(trial.rooms[2], {});
    harness.join(trial.rooms[1], {trial.rooms[2]});
    harness.join(trial.rooms[0], {trial.rooms[1]});
    try {
        harness.makePlayer(trial.rooms[0]);
    } catch (const CallFailure&) {
        if (harness.player().isNull() || !check.probe.isAlive())
            throw;
    }
    const auto attempt = [&](const QString& method, const Probe::Values& arguments) {
        try {
            return check.probe.callQuietly(harness.player(), method, arguments);
        } catch (const CallFailure&) {
            return Value();
        }
    };
    const QList<MazeHarness::Move> moves{
        {}, {"ask", "north"}, {"beam", "east"}, {"beam", "north"}, {"beam", "north"}};
    for (const MazeHarness::Move& move : moves) {
        if (!move.method.isEmpty())
            attempt(move.method, {Value::literal(move.direction)});
        if (!check.probe.isAlive())
            break;
        Reading reading;
        for (const auto& [name, value] : check.probe.fields(harness.player()))
            reading.fields[name] = value;
        if (readsScore)
            reading.score = attempt("getScore", {}).number();
        if (reading.score && attempt("getScore", {}).number() != reading.score)
            trial.scoreDrifts = true;
        trial.readings.append(reading);
    }
    return trial;
}

/// Returns the name of the field that best tracks the player's room.
QString roomFieldIn(const Trial& trial) {
    const std::array expected{0, 0, 0, 1, 2};
    QString best;
    int bestFit = 0;
    for (const QString& name : trial.readings.value(0).fields.keys()) {
        int fit = 0;
        for (qsizetype at = 0; at < trial.readings.size(); ++at)
            fit += trial.readings[at].fields.value(name) == trial.rooms[expected[at]] ? 2 : 0;
        if (trial.readings[0].fields[name] == trial.rooms[0] && !name.contains('.'))
            ++fit;
        if (fit > bestFit) {
            best = name;
            bestFit = fit;
        }
    }
    return best;
}

/// Returns whether `number` rises by 1 at the ask, and by 3 at the wall.
bool risesByTheRules(const Trial& trial,
                     const std::function<std::optional<int>(const Reading&)>& number) {
    if (trial.readings.size() < 3)
        return false;
    const auto first = number(trial.readings[0]);
    return first && number(trial.readings[1]) == *first + 1 &&
           number(trial.readings[2]) == *first + 4;
}

QString scoreFieldIn(const Trial& trial, const QList<Probe::Member>& members) {
    QStringList names = trial.readings.value(0).fields.keys();
    // A static total of all the players' scores rises just as the score does.
    for (const Probe::Member& member : members)
        if (member.isField && member.isStatic() && names.removeOne(member.name))
            names.append(member.name);
    for (const QString& name : names)
        if (risesByTheRules(trial,
                            [&](const Reading& each) { return each.fields.value(name).number(); }))
            return name;
    QString found;
    for (const QString& name : names)
        if (std::ranges::all_of(trial.readings,
                                [&](const Reading& each) {
                                    return each.score &&
                                           each.fields.value(name).number() == each.score;
                                }) &&
            (found.isEmpty() || name.contains("score", Qt::CaseInsensitive)))
            found = name;
    return found;
}

void checkNewPlayer(MazeCheck& check, const Value& room, const QString& which) {
    check.harness.makePlayer(room);
    check.harness.setSubject("getScore()");
    const Value score = check.probe.call(check.harness.player(), "getScore");
    if (score.number() != 0)
        throw SourceNote{
            Text::tr("For %1, getScore() gave %2. It should give 0.").arg(which, score.text())};
}

/// Checks the first `calls` of three moves: towards `side`, towards `side` again, and back.
void tryMoves(MazeCheck& check, const QString& method, Side side, bool hasDoor, int calls) {
    MazeHarness& harness = check.harness;
    harness.open();
    const Value first = harness.makeRoom(false);
    QHash<Value, MazeHarness::Doors> plan;
    plan[first] = {};
    for (const Side each : allSides) {
        if ((each == side) != hasDoor)
            continue;
        const Value beyond = harness.makeRoom(each == West);
        plan[first][each] = beyond;
        plan[beyond][opposite(each)] = first;
        harness.join(beyond, plan[beyond]);
    }
    harness.join(first, plan[first]);
    harness.makePlayer(first);
    check.probe.clearEvents();
    harness.draw();

    Value here = first;
    QString before;
    for (const Side way : QList{side, side, opposite(side)}.first(calls)) {
        const Value beyond = plan[here][way];
        const auto scoreBefore = harness.score();
        const Value answer = harness.call(method, {Value::typed(wordFor(way))});
        check.movesPrint = check.movesPrint || !check.probe.outputSince(0).trimmed().isEmpty();
        const QString subject = (beyond.isNull() ? Text::tr("With a wall to the %1, %2")
                                                 : Text::tr("With a door to the %1, %2"))
                                    .arg(wordFor(way), harness.subject()) +
                                before;
        before = Text::tr(" after %1").arg(harness.subject());
        const auto fail = [&](const QString& what) { throw SourceNote{subject + ' ' + what}; };
        if (answer != Value::of(!beyond.isNull()))
            fail(Text::tr("gave %1. It should give %2.")
                     .arg(answer.isNull() ? Text::tr("no answer") : answer.text(),
                          Value::of(!beyond.isNull()).text()));
        const Value from = here;
        if (method == "beam" && !beyond.isNull())
            here = beyond;
        if (const Value now = harness.here(); now != here)
            fail(here == from  ? Text::tr("left the room. It should stay where it is.")
                 : now == from ? Text::tr("stayed where it was. It should go through the door.")
                               : Text::tr("did not end in the room beyond that door."));
        const int cost = method == "ask" ? 1 : beyond.isNull() ? 3 : 0;
        if (const auto score = harness.score();
            score && scoreBefore && *score != *scoreBefore + cost)
            fail(Text::tr("took the score from %1 to %2. It should be %3.")
                     .arg(*scoreBefore)
                     .arg(*score)
                     .arg(*scoreBefore + cost));
    }
}

} // namespace

Finding checkScore(MazeCheck& check) {
    MazeHarness& harness = check.harness;
    MazeHarness::Traits& traits = harness.traits;
    return check.require("score", "Player", [&] {
        const auto members = check.membersOf("Player");
        Trial trial = tryOut(check, true);
        // A single reading with no score means that getScore() never returned.
        const bool scoreHangs = trial.readings.size() == 1 && !trial.readings[0].score;
        const bool scoreDrifts = trial.scoreDrifts;
        const bool readsScore = !scoreHangs && !scoreDrifts;
        if (!readsScore)
            trial = tryOut(check, false);
        traits.roomField = roomFieldIn(trial);
        for (const Probe::Member& member : members)
            if (traits.roomField.isEmpty() && member.isField && member.types == "Room") {
                traits.roomField = member.name;
                traits.broken << "Player";
                trial = tryOut(check, readsScore);
            }
        traits.scoreField = scoreFieldIn(trial, members);
        const auto inField = [&](const Reading& each) {
            return each.fields.value(traits.scoreField).number();
        };
        const bool misreports =
            readsScore && risesByTheRules(trial, inField) &&
            !risesByTheRules(trial, [](const Reading& each) { return each.score; });
        // Stub getScore() only after this check, so that its mistake is reported here.
        const auto afterwards = qScopeGuard([&] {
            harness.usesStubs = true;
            const std::optional<int> first = trial.readings.value(0).score;
            if (misreports || !first || (first != 0 && !traits.scoreField.isEmpty()))
                traits.broken << "getScore";
        });

        if (std::ranges::none_of(members, [](const Probe::Member& member) {
                return member.name == "new" && member.types == "Room";
            }))
            throw SourceNote{
                Text::tr(
                    "Player needs a constructor that takes one Room: the one that it starts in."),
                placeOf(check.files, R"(\bclass\s+Player\b)")};
        harness.open();
        const Value room = harness.makeRoom(false);
        harness.join(room, {});
        if (traits.broken.contains("Player")) {
            harness.usesStubs = false;
            harness.makePlayer(room);
            throw SourceNote{
                Text::tr("new Player(room) left the field %1 null. It should keep the room there.")
                    .arg(traits.roomField)};
        }
        checkNewPlayer(check, room, Text::tr("a new Player"));
        if (scoreDrifts)
            throw SourceNote{Text::tr("Two calls of getScore() in a row gave different answers. It "
                                      "should not change the score."),
                             placeOfMethod(check.files, "getScore")};
        if (misreports)
            throw SourceNote{Text::tr("After an ask and a beam into a wall, the field %1 "
                                      "holds %2, but getScore() gave %3.")
                                 .arg(traits.scoreField,
                                      trial.readings[2].fields[traits.scoreField].text(),
                                      QString::number(trial.readings[2].score.value_or(0))),
                             placeOfMethod(check.files, "getScore")};
        if (!traits.scoreField.isEmpty() && !traits.scoreField.contains('.')) {
            check.probe.set(harness.player(), {{traits.scoreField, Value::of(1)}});
            checkNewPlayer(check, room,
                           Text::tr("a second Player, made after the first has scored 1"));
        }
    });
}

Finding checkMove(MazeCheck& check, const QString& method) {
    Finding finding = check.require(method, method, [&] {
        check.membersOf("Player");
        for (const int calls : {1, 3}) {
            for (const bool hasDoor : {true, false}) {
                for (const Side side : allSides) {
                    try {
                        tryMoves(check, method, side, hasDoor, calls);
                    } catch (SourceNote& fault) {
                        const SourceLine same =
                            placeWithin(check.files, method, R"([=!]=\s*"|"\s*[=!]=)");
                        if (same.line > 0)
                            fault = {fault.message + Text::tr(" Compare text with equals, not ==."),
                                     same};
                        throw;
                    }
                }
            }
        }
    });
    if (finding.result == Finding::Result::Fail)
        check.harness.traits.broken << method;
    return finding;
}

} // namespace warren::demon
