#pragma once

#include "games/Catalog.h"
#include "programs/ComputerPlayer.h"
#include "support/Suite.h"

/// Students' programs, built and played within the test's own process.
namespace warren::test {

/// Saves a source in a folder of its own, and builds it as a player of this board's game.
inline ComputerPlayer programFor(const QString& board, const QString& name,
                                 const QByteArray& source, Tracing first = Tracing::Off) {
    const QString path = scratchFile(QString("%1/%2").arg(qHash(source)).arg(name), source);
    return ComputerPlayer::named(catalog::gameOf(catalog::boardNamed(board)), path, true, Cancel(),
                                 first);
}

inline Record playedBy(const QString& board, const QString& name, const QByteArray& source) {
    return programFor(board, name, source).play(catalog::boardNamed(board));
}

inline Record tracedBy(const QString& board, const QString& name, const QByteArray& source) {
    return programFor(board, name, source, Tracing::On).trace(catalog::boardNamed(board));
}

} // namespace warren::test
