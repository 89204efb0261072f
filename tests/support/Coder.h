#pragma once

#include "support/Desk.h"
#include "ui/PageStack.h"
#include "ui/panels/code/GameDebugger.h"

namespace warren::test {

/// The real window, worked as someone who writes a player works it.
class Coder : public Desk {
public:
    /// Opens the board and then the player, with animation off, and goes to its game's end.
    Coder(const QString& board, const QString& path);
    using Desk::Desk;

    /// The workspace of the page in front, which may be a handout's.
    Workspace& workspace() const { return *window->findChild<PageStack*>()->workspace(); }
    CodeSheets& sheets() const { return workspace().sheets(); }
    CodeEditor& editor() const { return *sheets().files().at(0); }
    StepList& steps() const { return *workspace().findChild<StepList*>(); }
    ProblemList& problems() const { return *workspace().findChild<ProblemList*>(); }
    QString stepTitle() const { return workspace().findChild<QLabel*>("stepTitle")->text(); }
    /// The debugger's rows, a line each.
    QString stepText() const;
    const TimelineMarks& marks() const { return find<TimelineSlider>("timeline").marks(); }

    /// Waits for the program, and goes to the end of its game.
    bool finish() const;
    /// Replaces the text, presses F5 and does that.
    bool run(const QString& text) const;
    /// Presses Ctrl+G, and waits for the grade.
    bool grade(int games) const;
    bool waitForGrade() const;
    static void clickLine(CodeEditor& sheet, int line);
    /// Clicks on a line's number, which sets or clears a breakpoint.
    static void clickMargin(CodeEditor& sheet, int line);
    /// Clicks on the tab with this text, and returns its editor.
    CodeEditor& clickTab(const QString& name) const;
    /// Rests the mouse on a name in a line of the front file, and returns the tooltip.
    QString pointAt(int line, const QString& name) const;
    /// Selects the first place that has `old` in the front file, and types over it.
    void retype(const QString& old, const QString& text) const;
    /// Returns the text of each underlined line of a file.
    static QStringList underlinedIn(const CodeEditor& sheet);
    static void clickRow(QAbstractItemView& list, int row);
};

} // namespace warren::test
