#include "games/demon/BuiltIns.h"

namespace warren::demon {

Choice Asker::choose(const Notes& notes) {
    asked_.resize(notes.roomCount());
    const Notes::RoomNotes& room = notes[notes.here()];
    for (const Side side : allSides) {
        if (side != room.cameBy && (asked_[notes.here()] & (1 << side)) == 0) {
            asked_[notes.here()] |= 1 << side;
            return {Choice::Ask, side};
        }
    }
    for (const Side side : allSides)
        if (room.walls[side] == Notes::Wall::Door && room.leadsTo[side] == noRoom)
            return {Choice::Beam, side};
    if (notes.isFlat() && room.cameBy)
        return {Choice::Beam, *room.cameBy};
    // In a designed maze the way back may be missing, so find another as the champion would.
    return advise(notes).front().choice;
}

} // namespace warren::demon
