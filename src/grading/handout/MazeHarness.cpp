#include "grading/handout/MazeHarness.h"

#include "core/Text.h"

namespace warren::demon {

const WatchedMethods& MazeHarness::watched() {
    static const WatchedMethods watched{
        {"Room", "Player"},
        {"setRooms", "getDoor", "hasDemon", "getScore", "ask", "beam", "choose"},
        4 * Maze::mostRooms};
    return watched;
}

MazeHarness::MazeHarness(Probe& probe) : probe_(probe) {
    probe_.onEntry = [this](const Probe::Entry& entry) { return handleEntry(entry); };
}

void MazeHarness::open() {
    probe_.reset();
    rooms_.clear();
    indices_.clear();
    roomsByTheRules_.clear();
    moves_.clear();
    player_ = {};
}

MazeHarness::TrackedRoom* MazeHarness::find(const Value& room) {
    const qsizetype index = indices_.value(room, -1);
    return index < 0 ? nullptr : &rooms_[index];
}

std::optional<Value> MazeHarness::handleEntry(const Probe::Entry& entry) {
    if (entry.method == "Room" && !indices_.contains(entry.self)) {
        indices_[entry.self] = rooms_.size();
        rooms_.append({entry.self, entry.arguments.contains(Value::of(true))});
        if (isStubbed("Room"))
            throw CallFailure{CallFailure::Kind::Endless,
                              Text::tr("Mend the constructor of Room first.")};
    } else if (entry.method == "Player") {
        player_ = entry.self;
        for (const Value& argument : entry.arguments)
            if (indices_.contains(argument))
                roomsByTheRules_[player_] = argument;
    } else if (indices_.contains(entry.self)) {
        return handleRoomEntry(entry);
    } else if (roomsByTheRules_.contains(entry.self)) {
        player_ = entry.self;
        return handlePlayerEntry(entry);
    } else if (entry.method == "choose" && onChoose) {
        // choose() is static, or else the player was given no room.
        return onChoose();
    }
    return std::nullopt;
}

std::optional<Value> MazeHarness::handleRoomEntry(const Probe::Entry& entry) {
    TrackedRoom& made = *find(entry.self);
    if (entry.method == "setRooms" && entry.arguments.size() == 4) {
        std::copy_n(entry.arguments.begin(), 4, made.given.begin());
        // The student's setRooms() may also give the neighbours a door back.
        made.doors.reset();
        for (const Value& neighbour : entry.arguments)
            if (TrackedRoom* other = find(neighbour))
                other->doors.reset();
    }
    if (!isStubbed(entry.method))
        return std::nullopt;
    if (entry.method == "hasDemon")
        return Value::of(made.hasDemon);
    const auto side = sideNamed(entry.arguments.value(0).text());
    return entry.method == "getDoor" && side ? givenDoors(made)[*side] : Value();
}

std::optional<Value> MazeHarness::handlePlayerEntry(const Probe::Entry& entry) {
    if (isStubbed("Player") && field(traits.roomField).isNull())
        probe_.set(player_, {{traits.roomField, roomsByTheRules_[player_]}});
    if (entry.method == "choose")
        return onChoose ? onChoose() : std::nullopt;
    if (entry.method == "getScore")
        return isStubbed("getScore") ? std::optional(field(traits.scoreField)) : std::nullopt;
    if ((entry.method != "ask" && entry.method != "beam") || !entry.arguments.value(0).isText())
        return std::nullopt;
    const Move move{entry.method, entry.arguments[0].text()};
    moves_.append(move);
    if (isStubbed(move.method) && canStubMoves())
        return moveByTheRules(move);
    if (const auto side = sideNamed(move.direction);
        side && move.method == "beam" && traits.roomField.isEmpty())
        if (const Value beyond = doorsOf(here())[*side]; !beyond.isNull())
            roomsByTheRules_[player_] = beyond;
    return std::nullopt;
}

bool MazeHarness::canStubMoves() const {
    const auto isSettable = [](const QString& name) {
        return !name.isEmpty() && !name.contains('.');
    };
    return isSettable(traits.roomField) && isSettable(traits.scoreField);
}

Value MazeHarness::moveByTheRules(const Move& move) {
    const auto side = sideNamed(move.direction);
    const Value beyond = side ? doorsOf(here())[*side] : Value();
    const int cost = move.method == "ask" ? 1 : beyond.isNull() ? 3 : 0;
    probe_.set(player_, {{traits.scoreField,
                          Value::of(field(traits.scoreField).number().value_or(0) + cost)}});
    if (move.method == "beam" && !beyond.isNull())
        probe_.set(player_, {{traits.roomField, beyond}});
    return Value::of(!beyond.isNull());
}

Value MazeHarness::field(const QString& name) {
    for (const auto& [each, value] : probe_.fields(player_))
        if (each == name)
            return value;
    return {};
}

Value MazeHarness::makeRoom(bool hasDemon) {
    subject_ = QString("new Room(%1)").arg(Value::of(hasDemon).text());
    const qsizetype count = rooms_.size();
    try {
        probe_.make("Room", {Value::of(hasDemon)});
    } catch (const CallFailure& callFailure) {
        if (callFailure.kind == CallFailure::Kind::Missing)
            probe_.make("Room");
        else if (!probe_.isAlive() || rooms_.size() == count)
            throw;
    }
    if (rooms_.size() == count)
        throw CallFailure{CallFailure::Kind::Missing, Text::tr("constructor Room(boolean)")};
    rooms_[count].hasDemon = hasDemon;
    return rooms_[count].room;
}

void MazeHarness::join(const Value& room, const Doors& doors) {
    Probe::Values arguments;
    for (const Side side : traits.order)
        arguments.append(doors[side]);
    subject_ = "setRooms(…)";
    probe_.call(room, "setRooms", arguments);
}

void MazeHarness::makePlayer(const Value& room) {
    subject_ = "new Player(room)";
    player_ = {};
    try {
        player_ = probe_.make("Player", {room});
    } catch (const CallFailure&) {
        if (!probe_.isAlive() || player_.isNull() || !isStubbed("Player"))
            throw;
    }
    roomsByTheRules_[player_] = room;
}

void MazeHarness::setSubject(const QString& subject) {
    subject_ = subject;
    probe_.add({RunEvent::Kind::Called, subject});
}

Value MazeHarness::call(const QString& method, const Probe::Values& arguments) {
    setSubject(arguments.isEmpty() ? method + "()"
                                   : QString("%1(\"%2\")").arg(method, arguments[0].text()));
    Value result = probe_.call(player_, method, arguments);
    draw();
    return result;
}

Value MazeHarness::here() {
    const Value room =
        traits.roomField.isEmpty() || player_.isNull() ? Value() : field(traits.roomField);
    return room.isNull() && (traits.roomField.isEmpty() || isStubbed("Player"))
               ? roomsByTheRules_.value(player_)
               : room;
}

std::optional<int> MazeHarness::score() {
    if (player_.isNull())
        return std::nullopt;
    if (!traits.scoreField.isEmpty())
        return field(traits.scoreField).number();
    return traits.broken.contains("getScore") ? std::nullopt
                                              : probe_.callQuietly(player_, "getScore").number();
}

bool MazeHarness::hasDemon(const Value& room) {
    if (find(room) == nullptr)
        return false;
    return traits.broken.contains("hasDemon")
               ? find(room)->hasDemon
               : probe_.callQuietly(room, "hasDemon") == Value::of(true);
}

MazeHarness::Doors MazeHarness::givenDoors(const TrackedRoom& made) const {
    Doors doors;
    for (std::size_t index = 0; index < doors.size(); ++index)
        doors[traits.order[index]] = made.given[index];
    return doors;
}

MazeHarness::Doors MazeHarness::doorsOf(const Value& room) {
    const TrackedRoom* made = find(room);
    if (made == nullptr)
        return {};
    if (const auto& known = made->doors)
        return *known;
    Doors doors = givenDoors(*made);
    try {
        for (const Side side : allSides)
            if (!traits.broken.contains("getDoor"))
                doors[side] = probe_.callQuietly(room, "getDoor", {Value::typed(wordFor(side))});
    } catch (const CallFailure&) {
        // A room whose setRooms() has not been called need not answer.
        if (!probe_.isAlive())
            throw;
    }
    find(room)->doors = doors;
    return doors;
}

MazePicture MazeHarness::picture() {
    MazePicture picture;
    const qsizetype count = std::min<qsizetype>(rooms_.size(), Maze::mostRooms);
    const auto indexOf = [&](const Value& room) {
        const qsizetype index = indices_.value(room, noRoom);
        return index < count ? static_cast<int>(index) : noRoom;
    };
    for (int index = 0; index < count; ++index) {
        const Value room = rooms_[index].room;
        const Doors doors = doorsOf(room);
        Maze::Entry entry{.name = QString::number(index + 1)};
        std::transform(doors.begin(), doors.end(), entry.doors.begin(), indexOf);
        picture.maze.rooms.push_back(entry);
        if (hasDemon(room))
            picture.demons.append(index);
    }
    picture.maze.start = indexOf(here());
    picture.score = score();
    return picture;
}

} // namespace warren::demon
