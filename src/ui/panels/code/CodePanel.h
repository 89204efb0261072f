#pragma once

#include "ui/panels/code/CodeTerms.h"
#include "ui_CodePanel.h"

namespace warren {

/// The Code tab beside the board: the Workspace with the current game family's player in it, or
/// else an invitation to start one.
class CodePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);

    Workspace& workspace() const { return *ui_.workspace; }
    /// Returns the path of the player's file, or an empty string.
    QString path() const { return workspace().project().path(); }

    /// `terms` are those of the assignment, or null for free practice. The panel keeps the pointer.
    void setGame(const GameType& game, const CodeTerms* terms);
    /// Shows the code that played `record`, which is read-only unless it is the open player's.
    void showProgramOf(const Record& record);
    /// Saves the starter code in a new folder, opens it and runs it. Throws InputError.
    void createPlayer(Language language);

Q_SIGNALS:
    void openWanted(const QString& path);
    void assignmentChosen();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void showState();
    void saveAs();

    Ui::CodePanel ui_{};
    const GameType* game_ = nullptr;
    const CodeTerms* terms_ = nullptr;
};

} // namespace warren
