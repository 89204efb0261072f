#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// The built-in rabbit that never moves.
class Still final : public Player {
public:
    using Player::Player;
    Decision decide() override { return stay; }
};

} // namespace warren::rabbit
