#include "ui/panels/grade/BaselineBar.h"

#include "core/Text.h"
#include "grading/batch/BatchRun.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace warren {
namespace {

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

double BaselineBar::xOf(double share) const {
    const double inset = fontMetrics().height();
    return inset + (width() - 2 * inset) * std::clamp(share, 0.0, 1.0);
}

QList<double> BaselineBar::labelCentres() const {
    QList<double> centres;
    QList<double> halves;
    double edge = 0;
    for (const Baseline& baseline : baselines_) {
        halves << std::max(fontMetrics().horizontalAdvance(baseline.player),
                           fontMetrics().horizontalAdvance(figureOf(baseline))) /
                          2.0 +
                      4;
        centres << std::max(xOf(baseline.summary.share), edge + halves.last());
        edge = centres.last() + halves.last();
    }
    edge = width();
    for (qsizetype index = centres.size() - 1; index >= 0; --index) {
        centres[index] = std::min(centres[index], edge - halves[index]);
        edge = centres[index] - halves[index];
    }
    return centres;
}

void BaselineBar::paintEvent(QPaintEvent* /*event*/) {
    if (baselines_.isEmpty())
        return;
    const double line = fontMetrics().height();
    const double y = height() * 0.38;
    const double own = xOf(share_);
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
    stretch(xOf(0), xOf(1), QColor(128, 128, 128, 70), 0.45);
    stretch(xOf(0), own, theme::pick(0x7cc08a, 0x3d7a4d), 0.45);
    stretch(xOf(interval_.low), xOf(interval_.high), QColor(70, 160, 95, 70), 1.1);
    const QList<double> centres = labelCentres();
    for (qsizetype index = 0; index < baselines_.size(); ++index) {
        const double x = xOf(baselines_[index].summary.share);
        painter.setPen(QPen(palette().placeholderText(), 1.5));
        painter.drawPolyline(
            QPolygonF({{x, y - line * 0.45}, {x, y + line * 0.45}, {centres[index], y + line}}));
        write(baselines_[index].player, centres[index], y + line, QPalette::WindowText);
        write(figureOf(baselines_[index]), centres[index], y + line * 1.95,
              QPalette::PlaceholderText);
    }
    painter.setPen(QPen(palette().window(), 2));
    painter.setBrush(theme::pick(0x1d5a30, 0x8fe0a5));
    painter.drawEllipse(QPointF(own, y), line * 0.5, line * 0.5);
    painter.setFont(theme::font(1, true));
    write(player_, own, y - line * 1.7, QPalette::WindowText);
}

} // namespace warren
