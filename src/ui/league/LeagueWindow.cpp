#include "ui/league/LeagueWindow.h"

#include "classroom/league/LeagueReport.h"
#include "classroom/league/LeagueRun.h"
#include "classroom/markbook/ClassGrader.h"
#include "core/InputError.h"
#include "core/Text.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Screen.h"
#include "ui/common/Theme.h"
#include "ui/league/Final.h"

#include <QMenu>
#include <QScreen>
#include <QShortcut>
#include <QThread>

#include <numeric>

namespace warren {
namespace {

/// Returns `league` with a nickname for each program, and without the reasons for exclusions, which
/// may quote a student's files. A student's rabbit and fox get unrelated nicknames.
League withNicknames(League league) {
    // The list lengths are coprime, so every combination is used before any is repeated.
    const QStringList traits =
        Text::tr("Swift,Bold,Quiet,Lucky,Nimble,Clever,Dusky,Merry,Wily,Brisk,Keen,Shy,Daring,"
                 "Sleek,Plucky,Wild,Sly")
            .split(',');
    const std::array names{
        Text::tr("Clover,Thistle,Sorrel,Burdock,Parsley,Willow,Barley,Nettle,Teasel,Yarrow,Poppy,"
                 "Fennel")
            .split(','),
        Text::tr("Ember,Russet,Copper,Flint,Saffron,Cinder,Amber,Ginger,Sienna,Spark,Rowan,Blaze")
            .split(',')};
    for (const League::Side side : League::sides) {
        const QList<League::Entrant> entrants = league.entrants(side);
        QList<int> order(entrants.size());
        std::iota(order.begin(), order.end(), 0);
        order.removeIf([&](int index) { return !entrants[index].source; });
        std::ranges::sort(order, {}, [&](int index) {
            return qHashMulti(QHashSeed::globalSeed(), entrants[index].name, int{side});
        });
        const qsizetype pairings = traits.size() * names[side].size();
        for (qsizetype place = 0; place < order.size(); ++place) {
            QString name =
                QString("%1 %2").arg(traits[(place + qsizetype{side} * 5) % traits.size()],
                                     names[side][place % names[side].size()]);
            if (place >= pairings)
                name += ' ' + QString::number(place / pairings + 1);
            league.rename(side, order[place], name);
            if (!entrants[order[place]].isIn())
                league.leaveOut(side, order[place], Text::tr("It could not play."));
        }
    }
    return league;
}

} // namespace

LeagueWindow::LeagueWindow(League league, bool confined, bool hidesNames, QWidget* parent)
    : QDialog(parent, Qt::Window), league_(std::move(league)), confined_(confined) {
    ui_.setupUi(this);
    fitOnScreen(*this);
    ui_.leagueBatch->setBatch(league_.batch());
    ui_.nicknames->setChecked(hidesNames);
    for (QLabel* title : {ui_.rabbitsTitle, ui_.foxesTitle})
        title->setFont(theme::font(1.2, true));
    ui_.leagueState->setForegroundRole(QPalette::PlaceholderText);
    offerDownloads(League::Rabbits, *ui_.rabbitsFrom);
    offerDownloads(League::Foxes, *ui_.foxesFrom);

    // Refreshes are throttled, because cached results arrive faster than the grid can be filled.
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(300);
    connect(&refreshTimer_, &QTimer::timeout, this, &LeagueWindow::refresh);
    connect(ui_.playLeague, &RoundButton::clicked, this,
            [this] { leagueTask_.isRunning() ? leagueTask_.cancel() : play(); });
    connect(ui_.playFinal, &RoundButton::clicked, this, &LeagueWindow::playFinal);
    connect(ui_.nicknames, &QCheckBox::toggled, this, [this] {
        ui_.notice->hide();
        refresh();
        showPair();
    });
    connect(ui_.pairGrid, &PairGrid::pairChosen, this, &LeagueWindow::showPair);
    connect(ui_.pairHunts, &QTreeWidget::itemClicked, this, &LeagueWindow::chooseHunt);
    const auto chooseCurrent = [this] { chooseHunt(ui_.pairHunts->currentItem()); };
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, ui_.pairHunts, this, chooseCurrent, Qt::WidgetShortcut);
    connect(&leagueTask_, &Task::runningChanged, this, &LeagueWindow::showState);
    connect(&leagueTask_, &Task::failed, ui_.notice, &Notice::tell);
    connect(&pairTask_, &Task::failed, ui_.notice, &Notice::tell);
    play();
}

void LeagueWindow::offerDownloads(League::Side side, RoundButton& button) {
    auto* menu = new QMenu(&button);
    menu->addAction(tr("A &Zip…"), this,
                    [=, this] { readDownload(side, dialogs::archiveToOpen(this)); });
    menu->addAction(tr("A &Folder…"), this,
                    [=, this] { readDownload(side, dialogs::folder(this)); });
    button.setMenu(menu);
}

void LeagueWindow::readDownload(League::Side side, const QString& path) {
    if (path.isEmpty())
        return;
    leagueTask_.start([=, this](const Cancel& cancel, const Task::Post&) -> Task::Callback {
        const auto entrants = League::entrantsIn(Download(path, nullptr, cancel), side, cancel);
        if (entrants.isEmpty())
            throw InputError(tr("%1 holds no %2.").arg(path, titleOf(side).toLower()));
        return [=, this] {
            league_.setEntrants(side, entrants);
            play();
        };
    });
}

void LeagueWindow::play() {
    ui_.notice->hide();
    const bool hasFields = ui_.notice->attempt([this] {
        const Batch wanted =
            std::get<PlayerTask>(ui_.leagueBatch->assignment(League::gameOf(League::Rabbits)).task)
                .batch(ui_.leagueBatch->seed());
        const Batch& now = league_.batch();
        if (wanted.size != now.size || wanted.seed != now.seed || wanted.games != now.games)
            league_.setFields(wanted.size, wanted.seed, wanted.games);
    });
    refresh();
    showPair();
    if (!hasFields)
        return;
    try {
        ClassGrader::checkConfinement(confined_, tr("choose Run Unconfined"));
    } catch (const InputError& error) {
        ui_.notice->offer(error.message(), tr("Run Unconfined"), [this] {
            confined_ = false;
            play();
        });
        return;
    }
    leagueTask_.start([this, league = league_, confined = confined_](
                          const Cancel& cancel, const Task::Post& post) -> Task::Callback {
        LeagueRun(league, confined, cancel)
            .play(QThread::idealThreadCount(), [&](const League& now) {
                post([this, now] {
                    league_ = now;
                    if (!refreshTimer_.isActive())
                        refreshTimer_.start();
                });
            });
        return [this] {
            refresh();
            if (pairResult_.tally.games == 0)
                showPair();
        };
    });
}

void LeagueWindow::refresh() {
    refreshTimer_.stop();
    shown_ = ui_.nicknames->isChecked() ? withNicknames(league_) : league_;
    ui_.rabbits->showSide(shown_, League::Rabbits);
    ui_.foxes->showSide(shown_, League::Foxes);
    const auto chosen = ui_.pairGrid->chosen();
    ui_.pairGrid->showLeague(shown_);
    if (ui_.pairGrid->chosen() != chosen)
        showPair();
    showState();
}

void LeagueWindow::showState() {
    const qsizetype pairs = league_.pairs().size();
    const qsizetype waiting = league_.waitingPairs().size();
    const bool isPlaying = leagueTask_.isRunning();
    ui_.playLeague->setText(isPlaying                        ? tr("Stop")
                            : waiting > 0 && waiting < pairs ? tr("Resume")
                                                             : tr("Play"));
    ui_.leagueBatch->setEnabled(!isPlaying);
    ui_.playFinal->setEnabled(waiting == 0);
    ui_.playFinal->setLook(waiting == 0 ? RoundButton::Primary : RoundButton::Plain);
    ui_.leagueProgress->setVisible(waiting > 0);
    ui_.leagueProgress->setMaximum(static_cast<int>(pairs));
    ui_.leagueProgress->setValue(static_cast<int>(pairs - waiting));
    ui_.leagueState->setText(
        waiting > 0
            ? QString()
            : tr("%1 pairs, %2 hunts each").arg(grouped(pairs), grouped(league_.batch().games)));
}

void LeagueWindow::fetch(League::Pair pair, const std::function<void(const PairResult&)>& then) {
    pairTask_.start([pair, then, league = league_, confined = confined_](
                        const Cancel& cancel, const Task::Post&) -> Task::Callback {
        return [then, result = LeagueRun(league, confined, cancel).meet(pair)] { then(result); };
    });
}

void LeagueWindow::showPair() {
    pairTask_.cancel();
    pairResult_ = {};
    ui_.pairHunts->clear();
    const auto pair = ui_.pairGrid->chosen();
    if (!pair) {
        ui_.pairTitle->setText(tr("No pair is chosen."));
        return;
    }
    const QString names =
        tr("%1 against %2")
            .arg(labelOf(shown_.entrants(League::Rabbits)[(*pair)[League::Rabbits]]),
                 labelOf(shown_.entrants(League::Foxes)[(*pair)[League::Foxes]]));
    if (league_.tallyOf(*pair).games == 0) {
        ui_.pairTitle->setText(tr("%1: they have not met yet.").arg(names));
        return;
    }
    ui_.pairTitle->setText(names);
    fetch(*pair, [this](const PairResult& result) { listHunts(result); });
}

void LeagueWindow::listHunts(const PairResult& result) {
    pairResult_ = result;
    for (const League::Side winner : {League::Foxes, League::Rabbits}) {
        auto* group = new QTreeWidgetItem(ui_.pairHunts);
        for (int index = 0; index < std::ssize(result.listed); ++index) {
            const PlayedGame& hunt = result.listed[index];
            if (hunt.outcome.won != (winner == League::Rabbits))
                continue;
            const QString how = hunt.fault           ? tr("the rabbit failed")
                                : hunt.opponentFault ? tr("the fox failed")
                                : hunt.outcome.won
                                    ? tr("got away")
                                    : tr("caught at step %1").arg(hunt.outcome.steps);
            auto* item = new QTreeWidgetItem(group, {tr("Hunt %1: %2").arg(index + 1).arg(how)});
            item->setData(0, Qt::UserRole, index);
        }
        const qint64 count = result.tally.winsOf(winner);
        const QString title =
            (winner == League::Foxes ? tr("Catches: %1") : tr("Escapes: %1")).arg(grouped(count));
        group->setText(0, count == group->childCount()
                              ? title
                              : tr("%1 (%2 listed)").arg(title, grouped(group->childCount())));
        // Expand the rarer outcome, which is the more interesting, or else the only outcome.
        group->setExpanded(2 * count <= result.tally.games || count == result.tally.games);
    }
}

Record LeagueWindow::anonymised(Record record) const {
    if (ui_.nicknames->isChecked())
        for (std::optional<Fault>* fault : {&record.fault, &record.opponentFault})
            if (*fault)
                *fault = Fault{(*fault)->kind, tr("The program failed.")};
    return record;
}

void LeagueWindow::chooseHunt(QTreeWidgetItem* item) {
    const auto pair = ui_.pairGrid->chosen();
    if (item == nullptr || !pair)
        return;
    if (item->parent() == nullptr)
        item->setExpanded(!item->isExpanded());
    else
        Q_EMIT huntChosen(
            anonymised(pairResult_.recordOf(item->data(0, Qt::UserRole).toInt(), shown_, *pair)));
}

void LeagueWindow::playFinal() {
    constexpr int huntsInTheFinal = 5;
    const League::Pair pair = league_.finalists();
    fetch(pair, [this, pair](const PairResult& result) {
        std::vector<Record> hunts = result.closest(huntsInTheFinal, shown_, pair);
        if (hunts.empty()) {
            ui_.notice->tell(tr("There is no final: one of the best pair failed in every hunt."));
            return;
        }
        auto* show = new Final(std::move(hunts),
                               {labelOf(shown_.entrants(League::Rabbits)[pair[League::Rabbits]]),
                                labelOf(shown_.entrants(League::Foxes)[pair[League::Foxes]])},
                               this);
        show->setAttribute(Qt::WA_DeleteOnClose);
        show->setGeometry(screen()->geometry());
        show->showFullScreen();
    });
}

} // namespace warren
