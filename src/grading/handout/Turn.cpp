#include "grading/handout/Turn.h"

#include "core/Text.h"

namespace warren::demon {
namespace {

Turn playOnce(MazeCheck& check, const MazeRig::Doors& doors, const QStringList& lines) {
    MazeRig& rig = check.rig;
    Probe& probe = check.probe;
    Turn turn{lines};
    const qsizetype start = probe.beats().size();
    qsizetype lastRead = start;
    probe.onPrompt = [&](const Probe::Prompt& prompt) {
        if (turn.linesRead == lines.size())
            throw Mishap{Mishap::Kind::Starved, {}, prompt.place};
        turn.hasPrompted = !probe.saidSince(start).trimmed().isEmpty();
        lastRead = probe.beats().size();
        return lines[turn.linesRead++];
    };
    const int before = rig.score().value_or(0);
    rig.takeMoves();
    try {
        turn.result = rig.call("choose");
    } catch (const Mishap& mishap) {
        turn.mishap = mishap;
    }
    probe.onPrompt = {};
    turn.answer = probe.saidSince(lastRead).trimmed();
    turn.moves = rig.takeMoves();
    if (probe.isAlive()) {
        turn.cost = rig.score().value_or(0) - before;
        for (const Side side : allSides)
            if (!doors[side].isNull() && doors[side] == rig.here())
                turn.wentBy = side;
    } else if (!turn.moves.isEmpty() && turn.moves[0].method == "beam") {
        turn.wentBy = sideNamed(turn.moves[0].direction);
    }
    return turn;
}

} // namespace

Turn Turn::play(MazeCheck& check, Around around, const QStringList& lines, int turns) {
    MazeRig& rig = check.rig;
    rig.open();
    if (check.lendsScanners)
        check.probe.lendScanners();
    const Value middle = rig.makeRoom(false);
    MazeRig::Doors doors;
    for (const Side side : allSides) {
        if (around == Around::Walls)
            break;
        doors[side] = rig.makeRoom(around == Around::Demons);
        MazeRig::Doors back;
        back[opposite(side)] = middle;
        rig.join(doors[side], back);
    }
    rig.join(middle, doors);
    rig.makePlayer(middle);
    check.probe.rewind();
    rig.draw();
    Turn turn = playOnce(check, doors, lines);
    while (--turns > 0 && !turn.mishap)
        turn = playOnce(check, doors, lines);
    if (turn.mishap && turn.mishap->detail.startsWith("NullPointer") && turn.linesRead == 0 &&
        !std::exchange(check.lendsScanners, true))
        return play(check, around, lines);
    return turn;
}

bool Turn::hasAsked() const {
    const auto isBeam = [](const MazeRig::Move& move) { return move.method == "beam"; };
    return !wentBy &&
           (moves.isEmpty() ? cost == 1 : std::none_of(moves.begin(), moves.end(), isBeam));
}

QString Turn::subject() const {
    const QStringList read = lines.first(linesRead);
    return read.isEmpty()
               ? "choose()"
               : Text::tr("Given \"%1\", choose()").arg(read.join(Text::tr("\" and then \"")));
}

} // namespace warren::demon
