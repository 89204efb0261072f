#include "grading/handout/ChooseCall.h"

#include "core/Text.h"

namespace warren::demon {
namespace {

ChooseCall playOnce(MazeCheck& check, const MazeHarness::Doors& doors, const QStringList& lines) {
    MazeHarness& harness = check.harness;
    Probe& probe = check.probe;
    ChooseCall turn{lines};
    const qsizetype start = probe.events().size();
    qsizetype lastRead = start;
    probe.onPrompt = [&](const Probe::Prompt& prompt) {
        if (turn.linesRead == lines.size())
            throw CallFailure{CallFailure::Kind::NoInput, {}, prompt.place};
        turn.hasPrompted = !probe.outputSince(start).trimmed().isEmpty();
        lastRead = probe.events().size();
        return lines[turn.linesRead++];
    };
    const int before = harness.score().value_or(0);
    harness.takeMoves();
    try {
        turn.result = harness.call("choose");
    } catch (const CallFailure& callFailure) {
        turn.callFailure = callFailure;
    }
    probe.onPrompt = {};
    turn.answer = probe.outputSince(lastRead).trimmed();
    turn.moves = harness.takeMoves();
    if (probe.isAlive()) {
        turn.cost = harness.score().value_or(0) - before;
        for (const Side side : allSides)
            if (!doors[side].isNull() && doors[side] == harness.here())
                turn.wentBy = side;
    } else if (!turn.moves.isEmpty() && turn.moves[0].method == "beam") {
        turn.wentBy = sideNamed(turn.moves[0].direction);
    }
    return turn;
}

} // namespace

ChooseCall ChooseCall::play(MazeCheck& check, Around around, const QStringList& lines, int turns) {
    MazeHarness& harness = check.harness;
    harness.open();
    if (check.needsScanners)
        check.probe.injectScanners();
    const Value middle = harness.makeRoom(false);
    MazeHarness::Doors doors;
    for (const Side side : allSides) {
        if (around == Around::Walls)
            break;
        doors[side] = harness.makeRoom(around == Around::Demons);
        MazeHarness::Doors back;
        back[opposite(side)] = middle;
        harness.join(doors[side], back);
    }
    harness.join(middle, doors);
    harness.makePlayer(middle);
    check.probe.clearEvents();
    harness.draw();
    ChooseCall turn = playOnce(check, doors, lines);
    while (--turns > 0 && !turn.callFailure)
        turn = playOnce(check, doors, lines);
    if (turn.callFailure && turn.callFailure->detail.startsWith("NullPointer") &&
        turn.linesRead == 0 && !std::exchange(check.needsScanners, true))
        return play(check, around, lines);
    return turn;
}

bool ChooseCall::hasAsked() const {
    const auto isBeam = [](const MazeHarness::Move& move) { return move.method == "beam"; };
    return !wentBy && (moves.isEmpty() ? cost == 1 : std::ranges::none_of(moves, isBeam));
}

QString ChooseCall::subject() const {
    const QStringList read = lines.first(linesRead);
    return read.isEmpty()
               ? "choose()"
               : Text::tr("Given \"%1\", choose()").arg(read.join(Text::tr("\" and then \"")));
}

} // namespace warren::demon
