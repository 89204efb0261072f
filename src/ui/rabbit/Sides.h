#pragma once

#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

inline Side sideToMove(const Model& model) {
    return model.isFoxTurn() ? Side::Fox : Side::Rabbit;
}

/// Returns what the animal on `side` sees now, whichever animal is to move.
inline Sight sightFrom(Side side, const Model& model) {
    return side == Side::Fox ? model.foxsSight() : model.rabbitsSight();
}

} // namespace warren::rabbit
