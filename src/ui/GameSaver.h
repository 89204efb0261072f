#pragma once

#include "ui/page/RecordWriter.h"

namespace warren {

class GamePage;

/// Saves the current game, or a picture of it, to a file that the user chooses.
class GameSaver : public QObject {
    Q_OBJECT

public:
    /// The page's window becomes the parent.
    explicit GameSaver(GamePage& page);

    void saveGame();
    /// Throws InputError.
    void exportPicture();
    /// Waits until every game has been written.
    void finish() { writer_.finish(); }

private:
    GamePage& page_;
    RecordWriter writer_; ///< Separate from the session's, so Save never waits for an autosave.
    Board savedBoard_;    ///< Saving this board again suggests savedPath_.
    QString savedPath_;
};

} // namespace warren
