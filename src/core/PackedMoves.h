#pragma once

#include "core/Record.h"

namespace warren {

/// A game's moves in compact form, kept because a program may not repeat them when run again.
class PackedMoves {
public:
    PackedMoves() = default;
    explicit PackedMoves(const std::vector<Move>& moves);

    /// Restores what bytes() returned. An empty array means that the game was not kept.
    static PackedMoves fromBytes(QByteArray bytes);
    const QByteArray& bytes() const { return bytes_; }

    bool isKept() const { return !bytes_.isEmpty(); }
    std::vector<Move> moves() const;

private:
    QByteArray bytes_;
};

} // namespace warren
