#include "ui/panels/grade/BaselineBar.h"

#include "core/Text.h"
#include "grading/batch/BatchRun.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace warren {
namespace {

/// How far the bar extends past the outer ticks, as a fraction of the distance between them.
constexpr double barOverhang = 0.06;
/// The milliseconds for a built-in player's estimate, and for its full grade.
constexpr int quickEstimate = 50;
constexpr int fullGrade = 3000;

/// Grades a built-in player on as much of a batch as it can play in the time.
GradeSummary standingOfBuiltIn(const ComputerPlayer& player, const Batch& batch, int milliseconds,
                               const Cancel& cancel) {
    const QDeadlineTimer deadline(milliseconds);
    Cancel stop(&cancel);
    GradeSummary soFar;
    try {
        return GradeSummary::of(BatchRun(batch, {player}, stop)
                                    .play(1,
                                          [&](const ComparedGrade& grading) {
                                              soFar = GradeSummary::of(grading.grade);
                                              if (deadline.hasExpired())
                                                  stop.request();
                                          })
                                    .grade);
    } catch (const Cancelled&) {
        cancel.check();
        return soFar;
    }
}

} // namespace

QString roughly(double share) {
    return QString("≈%1%").arg(qRound(100 * share));
}

void BaselineBar::setGrade(const Grade& grade, bool isFinished, const OpponentChoice& opponent) {
    opponent_ = opponent;
    player_ = labelOfPlayer(grade.player);
    share_ = GradeSummary::of(grade).share;
    const bool hasInterval = !grade.efficiency && grade.batch.levels.isEmpty();
    interval_ = hasInterval ? grade.interval() : Interval{share_, share_};
    Batch batch = grade.batch;
    batch.games = std::min(batch.games, Batch().games);
    if (batch.game != batch_.game || batch.size != batch_.size || batch.seed != batch_.seed ||
        batch.games != batch_.games || batch.levels != batch_.levels ||
        batch.opponent != batch_.opponent) {
        batch_ = batch;
        baselines_.clear();
        timeLimit_ = 0;
    }
    if (const int timeLimit = isFinished ? fullGrade : quickEstimate; timeLimit > timeLimit_)
        measure(timeLimit);
    describe();
}

void BaselineBar::stopGrading() {
    // An opponent's program may have changed by the next grade.
    if (task_.isRunning() || (opponent_ && opponent_->id.isProgram()))
        timeLimit_ = 0;
    task_.cancel();
}

void BaselineBar::measure(int timeLimit) {
    timeLimit_ = timeLimit;
    task_.start(
        [this, timeLimit, batch = batch_, opponent = opponent_,
         hasBaselines = !baselines_.isEmpty()](const Cancel& cancel, const Task::Post& post) {
            const std::optional<ComputerPlayer> faced = makeOpponent(opponent, *batch.game, cancel);
            const auto measured = [&](int milliseconds) -> Task::Callback {
                const QStringList& players = batch.game->info().players;
                QList<Baseline> baselines;
                for (int player = 0; player < players.size(); ++player)
                    baselines.append(
                        {players[player],
                         standingOfBuiltIn(ComputerPlayer(*batch.game, player).facing(faced), batch,
                                           milliseconds, cancel)});
                std::ranges::stable_sort(baselines, {},
                                         [](const Baseline& one) { return one.summary.share; });
                return [this, baselines] {
                    baselines_ = baselines;
                    describe();
                };
            };
            if (!hasBaselines && timeLimit > quickEstimate)
                post(measured(quickEstimate));
            return measured(timeLimit);
        });
}

QString BaselineBar::figureOf(const Baseline& baseline) const {
    constexpr qint64 enoughForDecimals = 1000;
    const GradeSummary& summary = baseline.summary;
    return summary.games < std::min(batch_.games, enoughForDecimals) ? roughly(summary.share)
                                                                     : percent(summary.share);
}

void BaselineBar::describe() {
    QStringList parts;
    for (const Baseline& baseline : baselines_)
        parts.append(baseline.player + ' ' + figureOf(baseline));
    setAccessibleDescription(parts.join(", "));
    update();
}

double BaselineBar::placeOf(double share) const {
    const auto gaps = static_cast<double>(std::max<qsizetype>(1, baselines_.size() - 1));
    for (qsizetype above = baselines_.size(); above > 0; --above) {
        const double low = baselines_[above - 1].summary.share;
        if (share < low)
            continue;
        const double place = static_cast<double>(above - 1) / gaps;
        if (above == baselines_.size())
            return share > low ? place + barOverhang : place;
        return place + (share - low) / (baselines_[above].summary.share - low) / gaps;
    }
    return -barOverhang;
}

void BaselineBar::paintEvent(QPaintEvent* /*event*/) {
    if (baselines_.isEmpty())
        return;
    const double line = fontMetrics().height();
    const double inset = std::max(2.2 * line, width() * barOverhang + line / 2);
    const auto xOf = [&](double place) { return inset + (width() - 2 * inset) * place; };
    const double y = height() / 2.0;
    const double own = xOf(placeOf(share_));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto stretch = [&](double from, double to, const QColor& colour, double thickness) {
        painter.setPen(QPen(colour, thickness * line, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(from, y, to, y));
    };
    const auto write = [&](const QString& text, double x, double top, QPalette::ColorRole ink) {
        const QString fitted = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, width());
        const double wide = painter.fontMetrics().horizontalAdvance(fitted) + 2;
        painter.setPen(palette().color(ink));
        painter.drawText(
            QRectF(std::max(0.0, std::min(x - wide / 2, width() - wide)), top, wide, line),
            Qt::AlignCenter, fitted);
    };
    stretch(xOf(-barOverhang), xOf(1 + barOverhang), QColor(128, 128, 128, 70), 0.45);
    stretch(xOf(-barOverhang), own, theme::pick(0x7cc08a, 0x3d7a4d), 0.45);
    stretch(xOf(placeOf(interval_.low)), xOf(placeOf(interval_.high)), QColor(70, 160, 95, 70),
            1.1);
    for (qsizetype index = 0; index < baselines_.size(); ++index) {
        const double x = xOf(static_cast<double>(index) /
                             static_cast<double>(std::max<qsizetype>(1, baselines_.size() - 1)));
        painter.fillRect(QRectF(x - 1, y - line * 0.45, 2, line * 0.9),
                         palette().placeholderText());
        write(baselines_[index].player, x, y + line / 2, QPalette::WindowText);
        write(figureOf(baselines_[index]), x, y + line * 1.45, QPalette::PlaceholderText);
    }
    painter.setPen(QPen(palette().window(), 2));
    painter.setBrush(theme::pick(0x1d5a30, 0x8fe0a5));
    painter.drawEllipse(QPointF(own, y), line * 0.5, line * 0.5);
    painter.setFont(theme::font(1, true));
    write(player_, own, y - line * 1.7, QPalette::WindowText);
}

} // namespace warren
