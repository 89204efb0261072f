#pragma once

#include "grading/batch/Grade.h"

#include <QTreeWidget>

namespace warren {

/// Lists a grade's lost games by cause, and the games that went better or worse than another's.
class LossList : public QTreeWidget {
    Q_OBJECT

public:
    explicit LossList(QWidget* parent = nullptr);

    void setGrading(const ComparedGrade& grading);
    /// Returns the record of a listed game, if the grade stored one.
    std::optional<Record> keptGame(const QString& id) const { return grading_.listedGame(id); }
    QSize sizeHint() const override { return {200, 110}; }

Q_SIGNALS:
    /// Emitted when a game is clicked, or chosen with Enter.
    void gameChosen(const QString& id);

private:
    ComparedGrade grading_;
};

} // namespace warren
