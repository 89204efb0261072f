#pragma once

#include "ui_HelpWindow.h"

namespace warren {

/// Shows the manual, which is the pages of docs/ compiled in as resources.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent = nullptr);

    /// `link` names a page, a heading of the current page, or both, as in `playing.md#demon-hunt`.
    void showPage(const QString& link);

private:
    void scrollToHeading(const QString& anchor);

    Ui::HelpWindow ui_{};
};

} // namespace warren
