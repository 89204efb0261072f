#pragma once

#include "core/LineDiff.h"
#include "ui/workspace/editor/CodeEditor.h"

namespace warren {

/// A read-only unified diff, with removed and added lines marked by colour and in the gutter.
class DiffView : public CodeEditor {
    Q_OBJECT

public:
    using CodeEditor::CodeEditor;

    /// Shows the diff highlighted as `language`, and scrolls to its first change.
    void compare(const QString& before, const QString& after, std::optional<Language> language);

protected:
    QString gutterText(int line) const override;
    QList<QTextEdit::ExtraSelection> lineMarks() const override;

private:
    QList<DiffLine> diff_;
};

} // namespace warren
