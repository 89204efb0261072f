#include "grading/handout/PuzzleHarness.h"

namespace warren::puzzle {
namespace {

Position positionIn(const Probe::Values& values) {
    const auto isOn = [&](int index) { return values.value(index) == Value::of(true); };
    return {
        {values.value(1).number().value_or(0), values.value(0).number().value_or(0)},
        static_cast<Fields>((isOn(2) ? YellowField : NoField) | (isOn(3) ? RedField : NoField))};
}

} // namespace

const WatchedMethods& PuzzleHarness::watched() {
    static const WatchedMethods watched{
        {"Puzzle"},
        {"moveForward", "moveBackward", "moveLeft", "moveRight", "toggleFields", "display"},
        5000};
    return watched;
}

std::optional<Step> PuzzleHarness::stepOf(const QString& method) {
    const qsizetype index = watched().methods.indexOf(method);
    return index >= 0 && index < std::ssize(allSteps) ? std::optional(allSteps[index])
                                                      : std::nullopt;
}

PuzzleHarness::PuzzleHarness(Probe& probe) : probe_(probe) {
    probe_.onEntry = [this](const Probe::Entry& entry) { return handleEntry(entry); };
}

std::optional<Value> PuzzleHarness::handleEntry(const Probe::Entry& entry) {
    if (entry.method == "Puzzle" && puzzle_.isNull()) {
        puzzle_ = entry.self;
        if (skipsConstructor_)
            throw CallFailure{CallFailure::Kind::Endless};
    }
    if (entry.method == "display" && entry.arguments.size() == 4 && entry.self != puzzle_) {
        display(positionIn(entry.arguments));
        return Value();
    }
    const bool isOwn = entry.self == puzzle_ && entry.arguments.isEmpty();
    return isOwn && stub ? stub(entry.method) : std::nullopt;
}

void PuzzleHarness::display(Position position) {
    displayed_.append(position);
    probe_.add({RunEvent::Kind::Shown, {}, position});
    if (onDisplay)
        onDisplay(position);
}

void PuzzleHarness::findFields() {
    // A renamed field fails only the "shape" requirement, and is recognised here by its type.
    const QList<Probe::Member> members = probe_.members("Puzzle");
    const QStringList usual{"xPosition", "yPosition", "yellowField", "redField"};
    names_.clear();
    for (const QString& name : usual) {
        const QString type = names_.size() < 2 ? "int" : "boolean";
        QString found;
        for (const Probe::Member& member : members)
            if (member.isField && member.types == type && !member.modifiers.contains("final") &&
                (member.name == name || (found.isEmpty() && !usual.contains(member.name) &&
                                         !names_.contains(member.name))))
                found = member.name;
        if (found.isEmpty())
            return;
        names_.append(found);
    }
}

PuzzleHarness::Effect PuzzleHarness::open() {
    probe_.reset();
    findFields();
    puzzle_ = {};
    displayed_.clear();
    probe_.add({RunEvent::Kind::Called, "new Puzzle()"});
    Effect effect;
    try {
        puzzle_ = probe_.make("Puzzle");
    } catch (const CallFailure& callFailure) {
        effect.callFailure = callFailure;
    }
    if (!probe_.isAlive()) {
        puzzle_ = {};
        skipsConstructor_ = true;
    }
    effect.displayed = displayed_;
    if (isUsable())
        effect.after = position();
    return effect;
}

void PuzzleHarness::renew() {
    open();
    injectView();
}

bool PuzzleHarness::injectView() {
    const auto fields = probe_.fields(puzzle_);
    bool hasInjected = false;
    for (const Probe::Member& member : probe_.members("Puzzle")) {
        if (member.isField && member.types == "View" && fields.contains({member.name, Value()})) {
            probe_.set(puzzle_, {{member.name, probe_.make("View")}});
            hasInjected = true;
        }
    }
    return hasInjected;
}

void PuzzleHarness::place(Position position) {
    probe_.set(puzzle_, {{names_[0], Value::of(position.cell.column)},
                         {names_[1], Value::of(position.cell.row)},
                         {names_[2], Value::of((position.fields & YellowField) != 0)},
                         {names_[3], Value::of((position.fields & RedField) != 0)}});
}

Position PuzzleHarness::position() {
    Probe::Values values(names_.size());
    for (const auto& [name, value] : probe_.fields(puzzle_))
        if (const qsizetype index = names_.indexOf(name); index >= 0)
            values[index] = value;
    return positionIn(values);
}

bool PuzzleHarness::changes(const QString& field, Position from, const QString& method) try {
    renew();
    const QString before = probe_.digestOf(puzzle_, field);
    callFrom(from, method);
    return probe_.digestOf(puzzle_, field) != before;
} catch (const CallFailure&) {
    // A method that does not return fails its own requirement.
    return false;
}

PuzzleHarness::Effect PuzzleHarness::call(const QString& method) {
    probe_.add({RunEvent::Kind::Called, method + "()"});
    const qsizetype event = probe_.events().size();
    const qsizetype shown = displayed_.size();
    Effect effect;
    try {
        effect.returned = probe_.call(puzzle_, method);
    } catch (const CallFailure& callFailure) {
        effect.callFailure = callFailure;
    }
    if (probe_.isAlive() && isUsable())
        effect.after = position();
    effect.displayed = displayed_.mid(shown);
    effect.printed = probe_.outputSince(event).trimmed();
    return effect;
}

PuzzleHarness::Effect PuzzleHarness::callFrom(Position position, const QString& method) {
    if (!probe_.isAlive())
        renew();
    place(position);
    displayed_.clear();
    probe_.clearEvents();
    probe_.add({RunEvent::Kind::Shown, {}, position});
    return call(method);
}

} // namespace warren::puzzle
