#pragma once

#include "games/rabbit/Hunt.h"
#include "ui/play/GameController.h"

namespace warren::rabbit {

/// The words and keys of a hunt, for the player's side.
GameController::Traits traitsOf(Side side);

/// A key as two people share the keyboard: the rabbit has the left hand's, and the fox the rest.
struct SharedKey {
    Action action;
    std::optional<Side> side; ///< Nothing if it is whoever's turn it is.
};

std::optional<SharedKey> sharedKeyOf(QKeyCombination key);

} // namespace warren::rabbit
