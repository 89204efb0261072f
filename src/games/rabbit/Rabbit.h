#pragma once

#include "games/rabbit/Player.h"

namespace warren::rabbit {

/// The rabbit that the assignment hands out, known as `random`.
class Rabbit final : public Player {
public:
    using Player::Player;
    Decision decide() override { return getGame().randomDirection(); }
};

} // namespace warren::rabbit
