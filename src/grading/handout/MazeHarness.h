#pragma once

#include "grading/handout/Probe.h"

#include <QHash>

namespace warren::demon {

/// Builds mazes and plays in them with a student's Room and Player, and tracks every room that is
/// created. A method that has failed its own requirement can be stubbed with the correct rules, so
/// that one mistake does not fail the other requirements. Any call may throw CallFailure.
class MazeHarness {
public:
    using Doors = std::array<Value, 4>; ///< Indexed by Side; a null Value is a wall.

    /// What the checks have discovered about the student's classes.
    struct Traits {
        std::array<Side, 4> order = allSides; ///< The order of setRooms()'s parameters.
        QString roomField = {};               ///< Each field name is empty if unknown.
        QString scoreField = {};
        /// The names of the faulty methods. "Room" means that its constructor does not return, and
        /// "Player" that its constructor does not store the room.
        QSet<QString> broken = {};
    };

    /// A call of the student's ask() or beam().
    struct Move {
        QString method;
        QString direction;
    };

    static const WatchedMethods& watched();

    /// Sets `probe.onEntry`. The probe must outlive this object.
    explicit MazeHarness(Probe& probe);
    ~MazeHarness() { probe_.onEntry = {}; }
    Q_DISABLE_COPY_MOVE(MazeHarness)

    Traits traits;
    bool usesStubs = true;
    /// Called when choose() starts. If it returns a value, choose() returns that without running.
    std::function<std::optional<Value>()> onChoose;

    /// Calls Probe::reset(), and forgets the rooms and the player.
    void open();
    Value makeRoom(bool hasDemon);
    void join(const Value& room, const Doors& doors);
    void makePlayer(const Value& room);
    /// Calls a method of the player, and records the call and the resulting picture as events.
    Value call(const QString& method, const Probe::Values& arguments = {});
    /// Returns the last call, such as `ask("north")`, for use with CallFailure::about().
    const QString& subject() const { return subject_; }
    void setSubject(const QString& subject);

    /// Returns the Player that was last created or called.
    const Value& player() const { return player_; }
    /// Returns the player's room, which is deduced from the rules if its field cannot be read.
    Value here();
    std::optional<int> score();
    bool hasDemon(const Value& room);
    Doors doorsOf(const Value& room);
    /// Returns the calls of ask() and beam() since the last takeMoves().
    QList<Move> takeMoves() { return std::exchange(moves_, {}); }
    bool canStubMoves() const;

    /// Returns the maze, with its rooms in order of creation and `start` at the player.
    MazePicture picture();
    void draw() { probe_.add({RunEvent::Kind::Shown, {}, picture()}); }

private:
    struct TrackedRoom {
        Value room;
        bool hasDemon;
        Doors given = {}; ///< The arguments of setRooms(), in the student's order.
        std::optional<Doors> doors = {};
    };

    std::optional<Value> handleEntry(const Probe::Entry& entry);
    std::optional<Value> handleRoomEntry(const Probe::Entry& entry);
    std::optional<Value> handlePlayerEntry(const Probe::Entry& entry);
    Value moveByTheRules(const Move& move);
    bool isStubbed(const QString& method) const {
        return usesStubs && traits.broken.contains(method);
    }
    TrackedRoom* find(const Value& room);
    Value field(const QString& name);
    Doors givenDoors(const TrackedRoom& made) const;

    Probe& probe_;
    QList<TrackedRoom> rooms_;
    QHash<Value, qsizetype> indices_;
    QHash<Value, Value> roomsByTheRules_; ///< Maps each player to its expected room.
    Value player_;
    QList<Move> moves_;
    QString subject_;
};

} // namespace warren::demon
