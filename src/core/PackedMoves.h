#pragma once

#include "core/Record.h"

namespace warren {

/// The moves of a game, packed small, for when its program might not make them again.
class PackedMoves {
public:
    PackedMoves() = default;
    explicit PackedMoves(const std::vector<Move>& moves);

    /// For storing. An empty one stands for a game that was not kept.
    static PackedMoves fromBytes(QByteArray bytes);
    const QByteArray& bytes() const { return bytes_; }

    bool isKept() const { return !bytes_.isEmpty(); }
    std::vector<Move> moves() const;

private:
    QByteArray bytes_;
};

} // namespace warren
