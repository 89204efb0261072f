#pragma once

#include "classroom/league/PairResult.h"
#include "ui/common/Task.h"
#include "ui_LeagueWindow.h"

#include <QTimer>

namespace warren {

/// Shows a class's league: the standings, a grid of the pairs with their hunts, and the final.
class LeagueWindow : public QDialog {
    Q_OBJECT

public:
    /// Starts playing the league immediately.
    LeagueWindow(League league, bool confined, bool hidesNames, QWidget* parent);

    const League& league() const { return league_; }
    /// Whether a download is being read, or games are being played or fetched.
    bool isBusy() const { return leagueTask_.isRunning() || pairTask_.isRunning(); }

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
    void listHunts(const PairResult& result);
    void chooseHunt(QTreeWidgetItem* item);
    /// Removes failure messages, which may identify a student, if names are hidden.
    Record anonymised(Record record) const;
    void playFinal();

    Ui::LeagueWindow ui_{};
    League league_;
    League shown_; ///< league_ as displayed, with nicknames if names are hidden.
    bool confined_;
    PairResult pairResult_; ///< The result of the pair that is selected in the grid.
    QTimer refreshTimer_;
    Task leagueTask_;
    Task pairTask_;
};

} // namespace warren
