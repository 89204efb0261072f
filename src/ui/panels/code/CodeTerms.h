#pragma once

#include "grading/reports/GradeReport.h"
#include "ui/common/PlayerChoice.h"

namespace warren {

/// What an assignment asks of the player that a student writes.
struct CodeTerms {
    QList<Language> languages; ///< Empty if any will do.
    std::optional<SourceFile> starter;
    Batch batch; ///< The games to practise on.
    Marking marking;
    OpponentChoice opponent = {};

    bool allows(Language language) const {
        return languages.isEmpty() || languages.contains(language);
    }
    bool isFor(const GameType& game) const {
        return batch.game->info().family == game.info().family;
    }
};

} // namespace warren
