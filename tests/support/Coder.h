#pragma once

#include "support/Desk.h"
#include "ui/panels/debug/Debugger.h"

namespace warren::test {

/// The real window, worked as someone who writes a player works it.
class Coder : public Desk {
public:
    /// Opens the board and then the player, with animation off, and goes to its game's end.
    Coder(const QString& board, const QString& path);
    using Desk::Desk;

    CodeEditor& editor() const { return find<CodeEditor>("editor"); }
    CodeSheets& sheets() const { return find<CodeSheets>("sheets"); }
    StepList& steps() const { return find<StepList>("stepList"); }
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
    static void clickRow(QAbstractItemView& list, int row);
};

} // namespace warren::test
