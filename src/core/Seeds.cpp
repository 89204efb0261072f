#include "core/Seeds.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

#include <array>

namespace warren {
namespace {

/// Keeps apart the numbers that are made from one seed for different uses.
enum class Use : quint64 { Game, Player, OtherPlayer };

/// Returns the low 48 bits of a SHA-256 hash, as docs/grading.md specifies.
Seed hashed(Seed seed, Use use, std::int64_t index = 0) {
    const std::array<quint64_le, 3> words{quint64_le(seed), quint64_le(static_cast<quint64>(use)),
                                          quint64_le(static_cast<quint64>(index))};
    const QByteArray hash = QCryptographicHash::hash(
        QByteArrayView(static_cast<const char*>(static_cast<const void*>(words.data())),
                       sizeof words),
        QCryptographicHash::Sha256);
    return qFromLittleEndian<quint64>(hash.constData()) & maxSeed;
}

} // namespace

Seed freshSeed() {
    return QRandomGenerator::global()->bounded(100'000'000U, 1'000'000'000U);
}

Seed freshPrivateSeed() {
    return QRandomGenerator::system()->bounded(quint64{maxSeed + 1}, quint64{largestSeed + 1});
}

Seed seedOfGame(Seed batch, std::int64_t index) {
    return isPrivate(batch) ? maxSeed + 1 + hashed(batch, Use::Game, index)
                            : mixedSeed(batch, index);
}

Random playersGenerator(Seed game) {
    return Random(isPrivate(game) ? hashed(game, Use::Player) : mixedSeed(game, 0));
}

Random continuedGenerator(Seed game, const Random& boards) {
    return isPrivate(game) ? Random(hashed(game, Use::OtherPlayer)) : boards;
}

} // namespace warren
