#pragma once

#include "grading/batch/Grade.h"

namespace warren {

/// A named group of a grade's games, such as the losses that share a cause.
struct LossGroup {
    struct Game {
        qint64 index = 0; ///< The game's index in the batch.
        QString caption = {};
        QString failure = {};
    };

    QString name;
    qint64 count = 0; ///< The size of the group; `games` may list only the first few.
    QList<Game> games = {};

    QString heading() const;
};

/// Returns a group for each cause of loss, then any comparison's two groups. Groups may be empty.
QList<LossGroup> lossGroupsOf(const ComparedGrade& grading);

} // namespace warren
