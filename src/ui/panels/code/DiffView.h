#pragma once

#include "core/LineDiff.h"
#include "ui/panels/code/CodeEditor.h"

namespace warren {

/// One text over another, with what was removed and added marked in colour and by sign.
class DiffView : public CodeEditor {
    Q_OBJECT

public:
    explicit DiffView(QWidget* parent = nullptr);

    /// Scrolls to the first change.
    void compare(const QString& before, const QString& after, std::optional<Language> language);

protected:
    QString gutterText(int line) const override;
    QList<QTextEdit::ExtraSelection> lineMarks() const override;

private:
    QList<DiffLine> diff_;
};

} // namespace warren
