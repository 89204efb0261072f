#pragma once

#include "grading/handout/Checklist.h"
#include "ui_ChecklistPanel.h"

namespace warren {

/// Lists a handout's requirements as passed or failed, with the finding for the selected one.
class ChecklistPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecklistPanel(QWidget* parent = nullptr);

    void setRequirements(const QList<Requirement>& requirements);
    /// Shows the results. If the selected requirement passes, selects the first that does not.
    void setChecklist(const Checklist& checklist);
    /// Clears the results, and shows `why` in place of the tally.
    void setUnchecked(const QString& why);
    /// Shows that a check is running. The previous results stay visible.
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
