#include "games/demon/Odds.h"

#include <cmath>
#include <set>

namespace warren::demon {
namespace {

constexpr double innerWallOdds = 0.36;

int along(Cell cell, Side side) {
    return cell.row * deltaOf(side).row + cell.column * deltaOf(side).column;
}

int edgeOfBox(const Notes& notes, Side side) {
    return std::max(along(notes.least(), side), along(notes.most(), side));
}

/// Returns how much likelier the walls on that edge of the bounding box are if the maze ends there.
double evidenceOfEnd(const Notes& notes, Side side) {
    const bool northSouth = side == North || side == South;
    Cell cell = side == North || side == West ? notes.least() : notes.most();
    const Cell step =
        Cell{northSouth ? 0 : 1, northSouth ? 1 : 0} * (side == North || side == West ? 1 : -1);
    const Cell span = notes.most() - notes.least();
    double evidence = 1;
    for (int left = northSouth ? span.column : span.row; left >= 0; --left, cell = cell + step) {
        const int room = notes.roomAt(cell);
        const Notes::Wall wall = room == noRoom ? Notes::Wall::Unknown : notes[room].walls[side];
        if (wall == Notes::Wall::Door)
            return 0;
        if (wall == Notes::Wall::Solid)
            evidence = std::min(evidence / innerWallOdds, 1e9);
    }
    return evidence;
}

} // namespace

Odds::Odds(const Notes& notes) : notes_(notes) {
    if (notes.isFlat())
        for (const Side side : allSides)
            moreBeyond_[side] = ofMoreBeyond(side);
}

double Odds::ofMoreBeyond(Side side) const {
    const int length = side == North || side == South ? notes_.grid().rows : notes_.grid().columns;
    const int unseen = length - (edgeOfBox(notes_, side) + edgeOfBox(notes_, opposite(side)) + 1);
    if (unseen == 0)
        return 0;
    // The unseen lines of rooms may be split between the two ends in unseen + 1 ways.
    const double endsHere = evidenceOfEnd(notes_, side);
    const double goesOn = evidenceOfEnd(notes_, opposite(side)) + unseen - 1;
    return goesOn / (goesOn + endsHere);
}

double Odds::ofExisting(Cell cell) const {
    double odds = 1;
    for (const Side side : allSides)
        if (along(cell, side) > edgeOfBox(notes_, side))
            odds *= moreBeyond_[side];
    return odds;
}

/// Every room is reachable, so if a pocket of unvisited rooms has one untried wall, that is a door.
bool Odds::isOnlyWayInto(Cell cell) const {
    constexpr std::size_t largestPocket = 16;
    std::vector<Cell> pocket{cell};
    int ways = 0;
    for (std::size_t head = 0; head < pocket.size(); ++head) {
        for (const Side side : allSides) {
            const Cell next = pocket[head] + deltaOf(side);
            if (const int room = notes_.roomAt(next); room != noRoom)
                ways += notes_[room].walls[opposite(side)] == Notes::Wall::Solid ? 0 : 1;
            else if (ofExisting(next) > 0 &&
                     std::find(pocket.begin(), pocket.end(), next) == pocket.end())
                pocket.push_back(next);
        }
        if (ways > 1 || pocket.size() > largestPocket)
            return false;
    }
    return true;
}

double Odds::ofNewRoom(int room, Side side) const {
    const Notes::RoomNotes& page = notes_[room];
    const Cell cell = page.cell + deltaOf(side);
    if (page.walls[side] == Notes::Wall::Solid || page.leadsTo[side] != noRoom)
        return 0;
    if (page.walls[side] == Notes::Wall::Door)
        return 1;
    // A designed maze is probably flat too, but nothing can be ruled out.
    if (notes_.roomAt(cell) != noRoom)
        return notes_.isFlat() ? 0 : 0.05;
    if (!notes_.isFlat())
        return 0.45;
    const double exists = ofExisting(cell);
    if (exists == 0 || isOnlyWayInto(cell))
        return exists;

    // The fewer other ways there are into a room, the likelier this one is.
    double otherWays = 0;
    for (const Side other : allSides) {
        const int neighbour = notes_.roomAt(cell + deltaOf(other));
        if (neighbour == noRoom)
            otherWays += 0.7 * ofExisting(cell + deltaOf(other));
        else if (neighbour != room &&
                 notes_[neighbour].walls[opposite(other)] != Notes::Wall::Solid)
            otherWays += 1.3;
    }
    return exists * std::min(0.95, 0.3 + 0.7 * std::exp(-0.33 * otherWays));
}

} // namespace warren::demon
