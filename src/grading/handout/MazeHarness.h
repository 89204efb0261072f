#pragma once

#include "grading/handout/Probe.h"

#include <QHash>

namespace warren::demon {

/// A student's Room and Player, to build mazes with and to play in. It keeps track of every room
/// that is made, by whoever. Where a method has failed its own requirement the rules can stand in
/// for it, so that one mistake hides nothing else. Any call may throw CallFailure.
class MazeHarness {
public:
    using Doors = std::array<Value, 4>; ///< By Side; null for a wall.

    /// What has been found out about their classes.
    struct Habits {
        std::array<Side, 4> order = allSides; ///< Of the parameters of setRooms.
        QString roomField = {};               ///< Where a Player keeps each; empty if unknown.
        QString scoreField = {};
        /// The methods that are wrong. "Room" is that constructor, if it does not return, and
        /// "Player" is one that does not keep its room.
        QSet<QString> broken = {};
    };

    /// One of their methods was called with a direction.
    struct Move {
        QString method;
        QString direction;
    };

    static const WatchedMethods& watched();

    /// It listens to `probe`, which must outlast it.
    explicit MazeHarness(Probe& probe);
    ~MazeHarness() { probe_.onEntry = {}; }
    Q_DISABLE_COPY_MOVE(MazeHarness)

    Habits habits;
    bool standsIn = true;
    /// Told when choose() starts. If it gives a value, that is returned in its place.
    std::function<std::optional<Value>()> onChoose;

    /// As Probe::fresh().
    void open();
    Value makeRoom(bool hasDemon);
    void join(const Value& room, const Doors& doors);
    void makePlayer(const Value& room);
    /// Calls a method of the player, as a beat, and draws what comes of it.
    Value call(const QString& method, const Probe::Values& arguments = {});
    /// The last call that was made, as in `ask("north")`, to say what a CallFailure is about.
    const QString& subject() const { return subject_; }
    void setSubject(const QString& subject);

    /// The player who was made or called last.
    const Value& player() const { return player_; }
    /// The room that it is in; by the rules, if it cannot be seen.
    Value here();
    std::optional<int> score();
    bool hasDemon(const Value& room);
    Doors doorsOf(const Value& room);
    /// The calls of ask and beam since this was last called.
    QList<Move> takeMoves() { return std::exchange(moves_, {}); }
    bool canStandInForMoves() const;

    /// The maze, with `start` where the player is. Rooms keep the order in which they were made.
    MazePicture picture();
    void draw() { probe_.add({RunEvent::Kind::Shown, {}, picture()}); }

private:
    struct Made {
        Value room;
        bool hasDemon;
        Doors given = {}; ///< In the order of their parameters.
        std::optional<Doors> doors = {};
    };

    std::optional<Value> hear(const Probe::Entry& entry);
    std::optional<Value> hearRoom(const Probe::Entry& entry);
    std::optional<Value> hearPlayer(const Probe::Entry& entry);
    Value moveByTheRules(const Move& move);
    bool replaces(const QString& method) const {
        return standsIn && habits.broken.contains(method);
    }
    Made* find(const Value& room);
    Value field(const QString& name);
    Doors givenDoors(const Made& made) const;

    Probe& probe_;
    QList<Made> rooms_;
    QHash<Value, qsizetype> indices_;
    QHash<Value, Value> roomsByTheRules_; ///< For each player.
    Value player_;
    QList<Move> moves_;
    QString subject_;
};

} // namespace warren::demon
