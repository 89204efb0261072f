#include "grading/handout/Dialogue.h"

#include "core/Text.h"
#include "grading/handout/Answers.h"

#include <QRegularExpression>

namespace warren::demon {
namespace {

/// What lies on all four sides of the room in which the player starts.
enum class Around { Rooms, Demons, Walls };

/// The result of one call of a student's choose(), with scripted input.
struct ChooseCall {
    QStringList lines;
    qsizetype linesRead = 0;
    QStringList prompts = {}; ///< The output before each line that was read.
    QString answer = {};      ///< The output after the last line that was read.
    QList<MazeHarness::Move> moves = {};
    std::optional<Side> wentBy = {};
    int cost = 0;
    Value result = {};
    std::optional<CallFailure> callFailure = {};

    /// Returns whether the call asked and did not beam.
    bool hasAsked() const {
        const auto isBeam = [](const MazeHarness::Move& move) { return move.method == "beam"; };
        return !wentBy && (moves.isEmpty() ? cost == 1 : std::ranges::none_of(moves, isBeam));
    }

    /// Returns the start of a message, such as `Given "ask" and then "north", choose()`.
    QString subject() const {
        const QStringList read = lines.first(linesRead);
        return read.isEmpty()
                   ? "choose()"
                   : Text::tr("Given \"%1\", choose()").arg(read.join(Text::tr("\" and then \"")));
    }
};

ChooseCall playOnce(MazeCheck& check, const MazeHarness::Doors& doors, const QStringList& lines) {
    MazeHarness& harness = check.harness;
    Probe& probe = check.probe;
    ChooseCall turn{lines};
    qsizetype lastRead = probe.events().size();
    probe.onPrompt = [&](const Probe::Prompt& prompt) {
        if (turn.linesRead == lines.size())
            throw CallFailure{CallFailure::Kind::NoInput, {}, prompt.place};
        turn.prompts.append(probe.outputSince(lastRead).trimmed());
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

/// Calls choose() `turns` times in a new maze, and returns the last call or the first failure.
ChooseCall playTurns(MazeCheck& check, Around around, const QStringList& lines, int turns = 1) {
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
        return playTurns(check, around, lines);
    return turn;
}

/// Returns each word in lower case, capitalised and in upper case.
QStringList inEachCase(const QStringList& words) {
    QStringList all = words;
    for (const QString& word : words)
        all << word[0].toUpper() + word.mid(1) << word.toUpper();
    all.removeDuplicates();
    return all;
}

/// Discovers the words that a student's choose() accepts, by trying common ones.
class WordSearch {
public:
    explicit WordSearch(MazeCheck& check) : check_(check) {}

    /// Throws SourceNote on finding a mistake that no choice of words would explain.
    std::optional<Dialogue> run() {
        if (!findBeam()) {
            rejectIdentityTest();
            rejectUnused("beam", check_.harness.traits.roomField);
            if (misdirected_)
                throw SourceNote{*misdirected_};
            return std::nullopt;
        }
        if (dialogue_.form == Dialogue::Form::DirectionFirst)
            throw SourceNote{Text::tr("choose() reads the direction first. It should ask for "
                                      "the action, and then the direction.")};
        return findDirections() && findAsk() ? std::optional(dialogue_) : std::nullopt;
    }

private:
    bool mentions(const QString& word) const {
        return std::ranges::any_of(check_.files, [&](const SourceFile& file) {
            return file.text.contains('"' + word + '"') || file.text.contains('\'' + word + '\'');
        });
    }

    /// Moves the words that appear as literals in the student's code to the front.
    QStringList likeliestFirst(QStringList words) const {
        std::stable_partition(words.begin(), words.end(),
                              [&](const QString& word) { return mentions(word); });
        return words;
    }

    ChooseCall attempt(const QString& action, const QString& direction) {
        ChooseCall turn = playTurns(check_, Around::Rooms, dialogue_.linesFor(action, direction));
        if (!turn.moves.isEmpty() && turn.moves[0].direction.isEmpty())
            throw SourceNote{
                Text::tr("%1 went on without waiting for the direction. After nextInt() or next(), "
                         "nextLine() gives the empty rest of that line.")
                    .arg(turn.subject()),
                placeWithin(check_.files, "choose", "nextLine")};
        if (!turn.callFailure || turn.callFailure->kind == CallFailure::Kind::NoInput)
            return turn;
        // The code may fairly fail on a word that it does not accept.
        const bool hasMoved = !turn.moves.isEmpty() && !dialogue_.beam.isEmpty();
        const bool hangsOnItsOwnWord = turn.callFailure->kind == CallFailure::Kind::Endless &&
                                       action.size() > 1 && mentions(action);
        if (turn.linesRead == 0 || turn.wentBy || (hasMoved && turn.hasAsked()) ||
            hangsOnItsOwnWord)
            throw turn.callFailure->about(turn.subject());
        hangs_ += check_.probe.isAlive() ? 0 : 1;
        return turn;
    }

    bool findBeam() {
        const QStringList actions = likeliestFirst(QStringList{"beam", "b", "2", "1", "0", "move",
                                                               "go", "m", "Beam", "B", "BEAM"}) +
                                    QStringList{"ask", "a"};
        const QStringList norths{"north", "n", "1", "North", "N", "NORTH", "up"};
        using enum Dialogue::Form;
        for (const Dialogue::Form form : {TwoLines, OneLine, DirectionFirst}) {
            dialogue_.form = form;
            for (const QString& north : form == TwoLines ? norths : norths.first(2)) {
                for (const QString& action : form == TwoLines ? actions : actions.first(3)) {
                    const ChooseCall turn = attempt(action, north);
                    if (turn.linesRead == 0 && !turn.callFailure)
                        throw SourceNote{Text::tr("choose() read nothing. It should ask for an "
                                                  "action, and then a direction.")};
                    if (turn.wentBy) {
                        dialogue_.beam = action;
                        north_ = north;
                        return true;
                    }
                    if (!misdirected_ && form == TwoLines && action.size() > 1 &&
                        !turn.moves.isEmpty() && turn.moves[0].direction == action)
                        misdirected_ =
                            Text::tr("%1 gave %2() the action in place of the direction.")
                                .arg(turn.subject(), turn.moves[0].method);
                    if (hangs_ >= mostHangs)
                        return false;
                }
            }
        }
        return false;
    }

    void rejectIdentityTest() const {
        const SourceLine same = placeWithin(
            check_.files, "choose", R"re((?i)[=!]=\s*"(ask|beam|a|b|question|north|n|1|2)")re");
        if (same.line > 0)
            throw SourceNote{Text::tr("choose() compares what was typed with ==, which is never "
                                      "true for typed text. Use equals."),
                             same};
    }

    /// Throws SourceNote if no words could make the move, because nothing calls `method` and
    /// nothing else changes the `field` that the move has to change.
    void rejectUnused(const QString& method, const QString& field) const {
        if (field.isEmpty() || field.contains('.'))
            return;
        const QRegularExpression call(QString(R"(\b%1\s*\(|::\s*%1\b)").arg(method));
        const QRegularExpression change(
            QString(
                R"(\Q%1\E\s*(?:\+\+|[-+]=|=(?!=|\s*(?:0|null)\s*;|\s*new\b)|\.(?:add|incr|set|getAnd))|\+\+[\s\w.]*\Q%1\E)")
                .arg(field));
        if (!codeOutside(check_.files, {"ask", "beam"}).contains(call) &&
            !codeOutside(check_.files, {"ask", "beam", "Player"}).contains(change))
            throw SourceNote{
                Text::tr("choose() never calls %1(), whatever is typed. It should make the move "
                         "that the user chose.")
                    .arg(method)};
    }

    bool findDirections() {
        const bool areNumbers = north_ == "1";
        QStringList words{"1", "2", "3", "4", "0"};
        if (north_ == "up")
            words = {"up", "down", "right", "left"};
        else if (!areNumbers)
            words = {"north", "south", "east", "west"};
        for (qsizetype index = 0; index < words.size(); ++index) {
            QString word = north_.size() == 1 ? words[index].left(1) : words[index];
            if (north_[0].isUpper())
                word = north_.back().isUpper() ? word.toUpper() : word[0].toUpper() + word.mid(1);
            const ChooseCall turn = attempt(dialogue_.beam, word);
            if (!areNumbers && turn.wentBy != allSides[index])
                throw SourceNote{
                    (turn.wentBy
                         ? Text::tr("%1 went %2.").arg(turn.subject(), wordFor(*turn.wentBy))
                         : Text::tr("%1 did not move.").arg(turn.subject())) +
                    Text::tr(" It should go through the door to the %1.")
                        .arg(wordFor(allSides[index]))};
            if (turn.wentBy && dialogue_.directions[*turn.wentBy].isEmpty())
                dialogue_.directions[*turn.wentBy] = word;
            if (std::ranges::count(dialogue_.directions, QString()) == 0)
                return true;
        }
        return false;
    }

    bool findAsk() {
        const QString& north = dialogue_.directions[North];
        const bool beamsOnAsk = QStringList{"ask", "a"}.contains(dialogue_.beam);
        const QStringList actions =
            beamsOnAsk ? QStringList{"beam", "b"}
                       : likeliestFirst(inEachCase(
                             {"ask", "a", "question", "q", "1", "2", "0", "look", "check"}));
        for (const QString& action : actions) {
            if (hangs_ >= mostHangs)
                break;
            const ChooseCall turn = attempt(action, north);
            if (turn.wentBy && turn.moves.size() > 1 && turn.moves[0].method == "ask")
                throw SourceNote{
                    Text::tr("%1 asked and then beamed. It should do only one of them.")
                        .arg(turn.subject())};
            if (!turn.hasAsked())
                continue;
            if (beamsOnAsk)
                throw SourceNote{Text::tr("%1 beamed. It should only ask.")
                                     .arg(attempt(dialogue_.beam, north).subject())};
            dialogue_.ask = action;
            return true;
        }
        // If nonsense does not beam but "ask" does, the code knows "ask" and handles it wrongly.
        if (hangs_ < mostHangs && !attempt("xyzzy", north).wentBy)
            if (const ChooseCall turn = attempt("ask", north); turn.wentBy)
                throw SourceNote{Text::tr("%1 beamed. It should only ask.").arg(turn.subject())};
        rejectIdentityTest();
        rejectUnused("ask", check_.harness.traits.scoreField);
        return false;
    }

    static constexpr int mostHangs = 2;

    MazeCheck& check_;
    Dialogue dialogue_;
    QString north_;
    std::optional<QString>
        misdirected_; ///< Describes a move that took the action as its direction.
    int hangs_ = 0;
};

/// Checks that a turn which beams north asks for each line before it reads it.
void checkPrompts(MazeCheck& check, const Dialogue& dialogue, const ChooseCall& turn) {
    if (turn.prompts.value(0).isEmpty())
        throw SourceNote{turn.subject() +
                         Text::tr(" read that without asking for it. Print what to type.")};
    // One prompt may ask for both words, in which case they can often be typed on one line.
    static const QRegularExpression direction(R"((?i)direction|\bway\b|where|north)");
    if (turn.prompts.size() < 2 || !turn.prompts[1].isEmpty() ||
        turn.prompts[0].contains(direction))
        return;
    const QStringList lines = dialogue.linesFor(dialogue.beam, dialogue.directions[North]);
    if (playTurns(check, Around::Rooms, {lines.join(' ')}).wentBy != North)
        throw SourceNote{
            turn.subject() +
            Text::tr(" read the direction without asking for it. Print what to type.")};
}

/// Checks that each direction's word asks about that direction.
void checkAskedSides(MazeCheck& check, const Dialogue& dialogue) {
    for (const Side side : allSides) {
        const ChooseCall turn = playTurns(
            check, Around::Rooms, dialogue.linesFor(dialogue.ask, dialogue.directions[side]));
        const auto asked = turn.moves.isEmpty() ? std::nullopt : sideNamed(turn.moves[0].direction);
        if (asked && asked != side)
            throw SourceNote{Text::tr("%1 asked about the %2. It should ask about the %3.")
                                 .arg(turn.subject(), wordFor(*asked), wordFor(side))};
    }
}

void checkTurns(MazeCheck& check, const Dialogue& dialogue) {
    const QSet<QString>& broken = check.harness.traits.broken;
    const bool movesAreWrong = broken.contains("ask") || broken.contains("beam");
    const auto play = [&](Around around, const QString& action, int turns = 1) {
        return playTurns(check, around, dialogue.linesFor(action, dialogue.directions[North]),
                         turns);
    };
    const auto fail = [](const ChooseCall& turn, const QString& what) {
        throw SourceNote{turn.subject() + ' ' + what};
    };
    const auto requireReturn = [](const ChooseCall& turn, const QString& when = {}) {
        if (turn.callFailure)
            throw SourceNote{when + turn.callFailure->about(turn.subject()).message,
                             turn.callFailure->place};
    };

    const ChooseCall found = play(Around::Demons, dialogue.beam);
    requireReturn(found);
    if (found.result != Value::of(true))
        fail(found, Text::tr("went into the demon's room, but did not return true."));
    checkPrompts(check, dialogue, found);
    checkAskedSides(check, dialogue);
    // A faulty move has already failed its own check, and may be what spoils the answer.
    const bool judgesAnswers =
        !movesAreWrong || (!check.movesPrint && check.harness.canStubMoves());
    for (const QString& action : {dialogue.ask, dialogue.beam}) {
        const bool isAsk = action == dialogue.ask;
        QString answerAtDoor;
        for (const Around around : {isAsk ? Around::Demons : Around::Rooms, Around::Walls}) {
            const ChooseCall turn = play(around, action);
            // choose() may loop until the demon is found, and so never need to return false.
            if (!turn.callFailure || turn.callFailure->kind != CallFailure::Kind::NoInput) {
                requireReturn(turn);
                if (turn.result != Value::of(false))
                    fail(turn, Text::tr("returned %1. The demon is not in the player's room, so it "
                                        "should return false.")
                                   .arg(turn.result.text()));
            }
            const int cost = isAsk ? 1 : around == Around::Walls ? 3 : 0;
            if (turn.cost != cost && (!movesAreWrong || check.harness.canStubMoves()))
                fail(turn,
                     Text::tr("added %1 to the score. It should add %2.").arg(turn.cost).arg(cost));
            if (!judgesAnswers)
                continue;
            if (turn.answer.isEmpty())
                fail(turn, around == Around::Walls
                               ? Text::tr("showed nothing at a wall. It should show the answer.")
                               : Text::tr("showed nothing at a door. It should show the answer."));
            if (around != Around::Walls)
                answerAtDoor = turn.answer;
            else if (!answersDiffer(answerAtDoor, turn.answer))
                fail(turn,
                     Text::tr(
                         "showed the same for a wall as for a door. It should show the answer."));
            else if (answersAreSwapped(answerAtDoor, turn.answer))
                fail(turn, Text::tr("showed \"%1\" at a wall and \"%2\" at a door. Those are the "
                                    "wrong way round.")
                               .arg(excerpt(turn.answer.simplified()),
                                    excerpt(answerAtDoor.simplified())));
        }
    }
    if (const ChooseCall second = play(Around::Rooms, dialogue.ask, 2);
        second.callFailure && second.callFailure->kind != CallFailure::Kind::NoInput)
        requireReturn(second, Text::tr("The first call works, but not the second. "));
}

} // namespace

QStringList Dialogue::linesFor(const QString& action, const QString& direction) const {
    return form == Form::OneLine    ? QStringList{action + ' ' + direction}
           : form == Form::TwoLines ? QStringList{action, direction}
                                    : QStringList{direction, action};
}

Finding checkChoose(MazeCheck& check, std::optional<Dialogue>& dialogue) {
    std::optional<Dialogue> words;
    Finding finding = check.require("choose", "choose", [&] {
        check.membersOf("Player");
        words = WordSearch(check).run();
        if (words)
            checkTurns(check, *words);
    });
    const bool hasPassed = finding.result == Finding::Result::Pass;
    if (hasPassed ? !words : check.usesWindowsOrThreads())
        return {
            "choose", Finding::Result::ByHand,
            Text::tr("Warren tried the usual words, such as \"ask\", \"a\" and \"1\", and could "
                     "not play it. That is not a mistake: someone has to run it and see.")};
    dialogue = hasPassed ? words : std::nullopt;
    return finding;
}

} // namespace warren::demon
