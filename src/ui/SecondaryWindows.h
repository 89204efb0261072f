#pragma once

#include <QObject>

namespace warren {

class ClassWindow;
class GamePage;
class HelpWindow;

/// Opens the teacher's window and the manual, and creates each on first use.
class SecondaryWindows : public QObject {
public:
    /// Games that the teacher picks are shown on `gamePage`, whose window becomes the parent.
    explicit SecondaryWindows(GamePage& gamePage);

    ClassWindow& showClassWindow();
    /// Returns false if the teacher's window refuses to close.
    bool closeClassWindow();
    void showHelp(const QString& page);

private:
    GamePage& gamePage_;
    ClassWindow* classWindow_ = nullptr;
    HelpWindow* helpWindow_ = nullptr;
};

} // namespace warren
