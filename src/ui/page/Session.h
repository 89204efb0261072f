#pragma once

#include "ui/page/GameParts.h"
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
    Results& results() { return results_; }
    /// Saves whatever is waiting to be saved, the settings included.
    void save();
    /// Has save() called shortly.
    void saveSoon();

Q_SIGNALS:
    /// Something could not be read or written.
    void trouble(const QString& message);
    void resultsChanged();

private:
    void restore(GameController& controller, const GameParts& parts);
    void reporting(const std::function<void()>& action);

    std::map<QString, std::unique_ptr<GameController>> controllers_;
    QSet<QString> unsaved_;
    Results results_;
    QTimer saveTimer_;
    QTimer runningTimer_; ///< Saves a game that is running, and so never settles.
    QString lastTrouble_;
};

} // namespace warren
