#pragma once

#include "classroom/league/PairResult.h"
#include "ui/common/Task.h"
#include "ui_LeagueWindow.h"

#include <QTimer>

namespace warren {

/// A class's league: its tables, the grid of its pairs with their hunts, and the final.
class LeagueWindow : public QDialog {
    Q_OBJECT

public:
    /// It starts to play at once.
    LeagueWindow(League league, bool confined, bool hidesNames, QWidget* parent);

    const League& league() const { return league_; }
    /// Whether it is reading a download, or playing.
    bool isBusy() const { return player_.isRunning() || fetcher_.isRunning(); }

Q_SIGNALS:
    void huntChosen(const warren::Record& record);

private:
    void offerDownloads(League::Side side, RoundButton& button);
    void readDownload(League::Side side, const QString& path);
    void play();
    void refresh();
    void showState();
    /// Calls `then` with a pair's hunts, which usually come from the cache.
    void fetch(League::Pair pair, const std::function<void(const PairResult&)>& then);
    void showPair();
    void listHunts(const PairResult& meeting);
    void chooseHunt(QTreeWidgetItem* item);
    /// `record` without what a program said as it failed, if the names are hidden.
    Record discreet(Record record) const;
    void playFinal();

    Ui::LeagueWindow ui_{};
    League league_;
    League shown_; ///< The same, under nicknames if they are wanted.
    bool confined_;
    PairResult meeting_; ///< Of the pair that is chosen in the grid.
    QTimer refreshTimer_;
    Task player_;
    Task fetcher_;
};

} // namespace warren
