#pragma once

#include "classroom/reports/Delivery.h"
#include "ui/class/Anonymizer.h"

#include <QDialog>

namespace warren {

/// Shows what Send Back will give each student, and who is left out, before any file is written.
class SendDialog : public QDialog {
    Q_OBJECT

public:
    SendDialog(const Delivery& delivery, const Markbook& book, const Anonymizer& anonymizer,
               QWidget* parent);
};

} // namespace warren
