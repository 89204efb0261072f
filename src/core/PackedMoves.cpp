#include "core/PackedMoves.h"

#include <QtEndian>

namespace warren {
namespace {

constexpr qsizetype bytesInAMove = 5;
/// Compression takes longer than playing a hunt, so only long games are compressed.
constexpr qsizetype longestPlain = 2048;
constexpr char plainMark = 'p';
constexpr char compressedMark = 'z';

} // namespace

PackedMoves::PackedMoves(const std::vector<Move>& moves) {
    QByteArray plain(std::ssize(moves) * bytesInAMove, Qt::Uninitialized);
    char* at = plain.data();
    for (const Move& move : moves) {
        *at = static_cast<char>(move.action);
        qToLittleEndian(move.note, at + 1);
        at += bytesInAMove;
    }
    bytes_ = plain.size() > longestPlain ? compressedMark + qCompress(plain, 1) : plainMark + plain;
}

PackedMoves PackedMoves::fromBytes(QByteArray bytes) {
    PackedMoves game;
    game.bytes_ = std::move(bytes);
    return game;
}

std::vector<Move> PackedMoves::moves() const {
    const QByteArray plain =
        bytes_.startsWith(compressedMark) ? qUncompress(bytes_.mid(1)) : bytes_.mid(1);
    std::vector<Move> moves;
    for (qsizetype at = 0; at + bytesInAMove <= plain.size(); at += bytesInAMove)
        moves.push_back({static_cast<uchar>(plain[at]),
                         qFromLittleEndian<std::uint32_t>(plain.constData() + at + 1)});
    return moves;
}

} // namespace warren
