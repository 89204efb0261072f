#include "ui/play/SeenBoards.h"

#include "core/Settings.h"
#include "ui/common/Store.h"

namespace warren::seen {
namespace {

constexpr qsizetype boardsRemembered = 500;

/// A level is identified by its text, so renaming its file changes nothing.
QString fingerprintOf(const Board& board) {
    const QString& text = board.level.isEmpty() ? board.id : board.level;
    return store::digestOf(text.toUtf8()).left(12);
}

} // namespace

void add(const Board& board) {
    QStringList latest = QStringList(fingerprintOf(board)) + settings::seenBoards().get();
    latest.removeDuplicates();
    settings::seenBoards().set(latest.mid(0, boardsRemembered));
}

bool has(const Board& board) {
    return settings::seenBoards().get().contains(fingerprintOf(board));
}

void forgetAll() {
    settings::seenBoards().forget();
}

} // namespace warren::seen
