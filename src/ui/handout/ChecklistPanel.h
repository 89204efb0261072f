#pragma once

#include "grading/handout/Checklist.h"
#include "ui_ChecklistPanel.h"

namespace warren {

/// A handout's requirements, each green or red, and what was found for the one that is chosen.
class ChecklistPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecklistPanel(QWidget* parent = nullptr);

    void setRequirements(const QList<Requirement>& requirements);
    /// Chooses the first that does not hold, unless the chosen one still does not.
    void setChecklist(const Checklist& checklist);
    /// Takes the colours away, and says why there are none.
    void setUnchecked(const QString& why);
    /// Leaves the colours as they are.
    void setChecking() { ui_.tally->setText(tr("Checking…")); }

Q_SIGNALS:
    void exampleWanted(const warren::Finding& finding);
    void placeWanted(const QString& file, int line);

private:
    Finding chosen() const { return checklist_.findings.value(ui_.requirements->currentRow()); }
    void list();
    void showChosen();

    Ui::ChecklistPanel ui_{};
    QList<Requirement> requirements_;
    Checklist checklist_;
};

} // namespace warren
