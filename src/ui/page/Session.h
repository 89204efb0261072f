#pragma once

#include "ui/page/GameParts.h"
#include "ui/page/RecordWriter.h"
#include "ui/page/Results.h"

namespace warren {

/// The games in progress, one for each family: it brings each back when first wanted, saves it
/// as it goes, and counts it when it ends.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    /// The family's Controller, which always has a game.
    GameController& controller(const GameParts& parts);
    /// Keeps a person's unfinished game, which another player's is about to replace.
    void park(const GameController& controller);
    /// Brings that back, unless they have begun another or chosen another opponent since. False if
    /// there is none.
    bool unpark(GameController& controller);
    Results& results() { return results_; }
    /// Saves whatever is waiting to be saved, the settings included, and waits for that.
    void finish();

Q_SIGNALS:
    /// Something could not be read or written.
    void trouble(const QString& message);
    void resultsChanged();

private:
    struct Slot {
        std::unique_ptr<GameController> controller;
        bool isUnsaved = true;
        std::optional<Record> parked;
        int parkedCursor = 0;
        Task restoring; ///< While it runs, the game on show is not the one to save.
    };

    void restore(Slot& slot, const GameParts& parts);
    void save();
    void saveSoon();
    void report(const QString& problem);
    void reporting(const std::function<void()>& action);

    std::map<QString, Slot> slots_; ///< By family.
    RecordWriter writer_;
    Results results_;
    QTimer saveTimer_;
    QTimer runningTimer_; ///< Saves a game that is running, and so never settles.
    QString lastTrouble_;
};

} // namespace warren
