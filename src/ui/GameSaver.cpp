#include "ui/GameSaver.h"

#include "core/Files.h"
#include "ui/FileOpener.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Notice.h"
#include "ui/page/GamePage.h"

#include <QBuffer>

namespace warren {
namespace {

/// Suggests a file name, without a suffix, for this board.
QString stemFor(const Board& board) {
    return board.level.isEmpty() ? QString(board.id).replace(':', '-')
                                 : QFileInfo(board.id).completeBaseName();
}

} // namespace

GameSaver::GameSaver(GamePage& page) : QObject(page.window()), page_(page) {}

void GameSaver::saveGame() {
    const Board board = page_.controller()->board();
    const QString path =
        dialogs::fileToSave(page_.window(), tr("Save Game"),
                            board == savedBoard_ ? savedPath_ : stemFor(board) + ".warren");
    if (path.isEmpty())
        return;
    writer_.write(path, page_.controller()->timeline(), [=, this](const QString& problem) {
        Notice::of(&page_).tell(problem.isEmpty() ? tr("Saved in %1.").arg(path) : problem);
        if (!problem.isEmpty())
            return;
        savedBoard_ = board;
        savedPath_ = path;
        FileOpener::addRecent(path);
    });
}

void GameSaver::exportPicture() {
    constexpr int pictureSide = 2048;
    const QString path = dialogs::fileToSave(page_.window(), tr("Export Picture"),
                                             stemFor(page_.controller()->board()) + ".png");
    if (path.isEmpty())
        return;
    QBuffer png;
    page_.controller()->view().picture(pictureSide).save(&png, "PNG");
    writeFile(path, png.data());
    Notice::of(&page_).tell(tr("Saved in %1.").arg(path));
}

} // namespace warren
