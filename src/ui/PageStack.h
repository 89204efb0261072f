#pragma once

#include "ui_PageStack.h"

namespace warren {

class Handout;
class HandoutPage;

/// Holds the main window's pages and moves between them: the start page, the game page, the level
/// editor, and a page for each handout that has been opened.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(QWidget* parent = nullptr);

    StartPage& startPage() const { return *ui_.startPage; }
    GamePage& gamePage() const { return *ui_.gamePage; }
    LevelEditor& levelEditor() const { return *ui_.levelEditor; }

    void showPage(QWidget* page);
    /// Shows a handout with the files in `folder`, or else those last open. Throws InputError.
    void openHandout(const Handout& handout, const QString& folder = {});
    /// Shows the level editor with the level that it last had.
    void resumeLevelEditor();
    /// Shows the level editor with the current position of the game.
    void editBoard();

    /// Returns the current page's workspace, or null if the page has none.
    Workspace* workspace() const;
    /// Returns the window title for the current page.
    QString title() const;
    /// Returns the file of the manual that describes the current page.
    QString manualPage() const;
    /// Saves the current page's level or code, or returns false if it has none. Throws InputError.
    bool saveText();
    /// Keeps every page's unsaved text for the next run. Returns false if any could not be kept.
    bool keepDrafts();

Q_SIGNALS:
    /// Emitted by every showPage(), even if the page was already in front.
    void pageShown(QWidget* page);

private:
    GameController* controller() const { return ui_.gamePage->controller(); }
    HandoutPage* handoutInFront() const;
    void enter(const GameParts& parts, GamePage::Mode mode);

    Ui::PageStack ui_{};
};

} // namespace warren
