#pragma once

#include "ui/page/GameActions.h"
#include "ui/panels/code/CodePanel.h"

namespace warren {

/// Connects the code editor to the current game: it runs the editor's file as the player, shows
/// that program's errors, and keeps its versions. The game page reaches the editor through it.
class EditorLink : public QObject {
    Q_OBJECT

public:
    EditorLink(CodePanel& editor, GameNavigator& navigator, GameActions& actions);

    /// Returns the path of the file in the editor, or an empty string if none is open.
    QString path() const { return editor_.path(); }
    bool isFileInFront() const { return editor_.isVisible() && !path().isEmpty(); }
    Workspace& workspace() const { return editor_.workspace(); }
    Project& project() const { return workspace().project(); }

    /// These two also run the program, and throw InputError.
    void open(const QString& chosen);
    void restore(const QList<SourceFile>& files);

    /// Returns the assignment's terms if they apply to the current game, and otherwise null.
    const CodeTerms* terms() const;
    void setTerms(std::optional<CodeTerms> terms) { terms_ = std::move(terms); }
    /// Shows the editor the current game, with its terms and the code that played it.
    void showGame();

Q_SIGNALS:
    /// The editor should come to the front.
    void wanted();
    void assignmentChosen();
    /// Another file is open, or the open file has a new version.
    void historyChanged();

private:
    GameController& controller() const { return *navigator_.controller(); }
    void run(const QString& file);
    void makeProject();
    void showStarted(const ComputerPlayer& player);
    void showFailure(const QString& message, const QList<SourceNote>& diagnostics);

    CodePanel& editor_;
    GameNavigator& navigator_;
    std::optional<CodeTerms> terms_;
    bool hasWarnedUnconfined_ = false;
    Task projectMaker_;
};

} // namespace warren
