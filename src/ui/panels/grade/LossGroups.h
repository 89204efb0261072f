#pragma once

#include "grading/batch/Grade.h"

namespace warren {

/// Some of a grade's games that are worth opening, under one heading.
struct LossGroup {
    struct Game {
        qint64 index = 0; ///< In the batch.
        QString caption = {};
        QString failure = {};
    };

    QString name;
    qint64 count = 0; ///< Of which only the first few may be listed.
    QList<Game> games = {};

    QString heading() const;
};

/// One for each cause, and then the games gained and lost against another player. Any may be empty.
QList<LossGroup> lossGroupsOf(const ComparedGrade& grading);

} // namespace warren
