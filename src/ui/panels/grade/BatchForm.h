#pragma once

#include "grading/batch/Grade.h"
#include "ui_BatchForm.h"

namespace warren {

/// The size, number and seed of a batch.
class BatchForm : public QWidget {
    Q_OBJECT

public:
    explicit BatchForm(QWidget* parent = nullptr);

    void setBoardSize(Size size);
    void setBatch(const Batch& batch);
    /// Throws InputError.
    Batch batch(const GameType& game) const;

private:
    Ui::BatchForm ui_{};
};

} // namespace warren
