#include "ui/play/Seen.h"

#include "ui/common/Store.h"

#include <QSettings>

namespace warren::seen {
namespace {

constexpr qsizetype boardsRemembered = 500;

/// A level is the same board under any file name.
QString fingerprintOf(const Board& board) {
    const QString& text = board.level.isEmpty() ? board.id : board.level;
    return store::digestOf(text.toUtf8()).left(12);
}

QStringList fingerprints() {
    return QSettings().value("seen").toStringList();
}

} // namespace

void add(const Board& board) {
    QStringList latest = QStringList(fingerprintOf(board)) + fingerprints();
    latest.removeDuplicates();
    QSettings().setValue("seen", latest.mid(0, boardsRemembered));
}

bool has(const Board& board) {
    return fingerprints().contains(fingerprintOf(board));
}

void forgetAll() {
    QSettings().remove("seen");
}

} // namespace warren::seen
