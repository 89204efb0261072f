#pragma once

#include "classroom/assignment/Assignment.h"
#include "ui_BatchForm.h"

namespace warren {

/// The form for the board size, the number of games and the seed of a practice grade.
class BatchForm : public QWidget {
    Q_OBJECT

public:
    explicit BatchForm(QWidget* parent = nullptr);

    void setBoardSize(Size size);
    void setBatch(const Batch& batch);
    /// assignment() and seed() read the form, and throw InputError if it is invalid.
    Assignment assignment(const GameType& game) const;
    Seed seed() const { return parseSeed(ui_.seed->text()); }

private:
    Ui::BatchForm ui_{};
};

} // namespace warren
