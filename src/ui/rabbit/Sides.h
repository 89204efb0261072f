#pragma once

#include "games/rabbit/Hunt.h"

namespace warren::rabbit {

inline Side sideToMove(const Model& model) {
    return model.isFoxTurn() ? Side::Fox : Side::Rabbit;
}

/// What one animal would make out now, whoever's turn it is.
inline Sight sightFrom(Side side, const Model& model) {
    return side == Side::Fox ? model.foxsSight() : model.rabbitsSight();
}

} // namespace warren::rabbit
