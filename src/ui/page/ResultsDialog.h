#pragma once

#include "ui_ResultsDialog.h"

namespace warren {

class Results;

/// Lists the tallies and personal bests, and clears them on request.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    ResultsDialog(Results& results, QWidget* parent);

private:
    void list(const Results& results);

    Ui::ResultsDialog ui_{};
};

} // namespace warren
