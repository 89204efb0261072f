#pragma once

#include "games/rabbit/Hunt.h"
#include "ui/play/GameController.h"

namespace warren::rabbit {

/// Returns the help text, labels and key bindings for playing as `side`.
GameController::Traits traitsOf(Side side);

/// A key's meaning when two people play. The rabbit has the left-hand keys, and the fox the rest.
struct SharedKey {
    Action action;
    std::optional<Side> side; ///< The key's owner, or nullopt if it serves whoever is to move.
};

std::optional<SharedKey> sharedKeyOf(QKeyCombination key);

} // namespace warren::rabbit
