#pragma once

#include "ui/page/GameParts.h"
#include "ui/page/RecordWriter.h"
#include "ui/page/Results.h"

namespace warren {

/// Owns each family's game in progress. It restores a game on first use, saves it as it is played,
/// and adds it to the results when it ends.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    /// Returns the family's controller, which always has a game.
    GameController& controller(const GameParts& parts);
    /// Sets aside a person's unfinished game before another player's replaces it. The parked game
    /// is saved, so it outlives the window.
    void park(const GameController& controller);
    /// Resumes the parked game. Returns false if there is none, or the opponent has changed since.
    bool unpark(GameController& controller);
    Results& results() { return results_; }
    /// Saves the unsaved games and the settings, and waits until they are written.
    void finish();

Q_SIGNALS:
    /// Something could not be read or written.
    void storageFailed(const QString& message);
    void resultsChanged();

private:
    struct FamilyState {
        std::unique_ptr<GameController> controller;
        bool isUnsaved = true;
        std::optional<Record> parked;
        int parkedCursor = 0;
        Task restoring; ///< While this runs, the game is a placeholder and is not saved.
    };

    void restore(FamilyState& state, const GameParts& parts);
    void save();
    void saveSoon();
    void saveParked(const FamilyState& state);
    void report(const QString& problem);
    void attempt(const std::function<void()>& action);

    std::map<QString, FamilyState> families_; ///< By family.
    RecordWriter writer_;
    Results results_;
    QTimer saveTimer_;
    QTimer runningTimer_; ///< Saves a running game, which does not emit settled().
    QString lastProblem_;
};

} // namespace warren
