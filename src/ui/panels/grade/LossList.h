#pragma once

#include "grading/batch/Grade.h"

#include <QTreeWidget>

namespace warren {

/// A grade's lost games by cause, and those gained and lost against another player.
class LossList : public QTreeWidget {
    Q_OBJECT

public:
    explicit LossList(QWidget* parent = nullptr);

    void setGrading(const ComparedGrade& grading);
    /// A listed game as it was played, if its player is a program.
    std::optional<Record> keptGame(const QString& id) const { return grading_.listedGame(id); }
    QSize sizeHint() const override { return {200, 110}; }

Q_SIGNALS:
    /// A game was clicked, or chosen with Enter.
    void gameChosen(const QString& id);

private:
    ComparedGrade grading_;
};

} // namespace warren
