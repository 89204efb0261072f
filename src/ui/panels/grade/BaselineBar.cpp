#include "ui/panels/grade/BaselineBar.h"

#include "core/Text.h"
#include "grading/batch/BatchRun.h"
#include "ui/common/Theme.h"

#include <QPainter>

namespace warren {
namespace {

/// How far the track goes on past the end rungs, as a part of the way between them.
constexpr double ladderOverhang = 0.06;
/// How many milliseconds a built-in player is given. The longer is enough for a usual batch.
constexpr int glimpse = 50;
constexpr int longLook = 3000;

/// On as much of a batch as it plays in so long.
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

BaselineBar::BaselineBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Among the built-in players"));
}

void BaselineBar::setGrade(const Grade& grade, bool isFinished, const OpponentChoice& opponent) {
    opponent_ = opponent;
    player_ = labelOfPlayer(grade.player);
    share_ = GradeSummary::of(grade).share;
    const bool hasInterval = !grade.efficiency && grade.batch.levels.isEmpty();
    doubt_ = hasInterval ? grade.interval() : Interval{share_, share_};
    Batch batch = grade.batch;
    batch.games = std::min(batch.games, Batch().games);
    if (batch.game != batch_.game || batch.size != batch_.size || batch.seed != batch_.seed ||
        batch.games != batch_.games || batch.levels != batch_.levels ||
        batch.opponent != batch_.opponent) {
        batch_ = batch;
        rungs_.clear();
        patience_ = 0;
    }
    if (const int patience = isFinished ? longLook : glimpse; patience > patience_)
        measure(patience);
    describe();
}

void BaselineBar::rest() {
    // An opponent's program may be another by the next grade.
    if (task_.isRunning() || (opponent_ && opponent_->id.isProgram()))
        patience_ = 0;
    task_.cancel();
}

void BaselineBar::measure(int patience) {
    patience_ = patience;
    task_.start([this, patience, batch = batch_, opponent = opponent_,
                 hasRungs = !rungs_.isEmpty()](const Cancel& cancel, const Task::Post& post) {
        const std::optional<ComputerPlayer> faced = makeOpponent(opponent, *batch.game, cancel);
        const auto measured = [&](int milliseconds) -> Task::Callback {
            const QStringList& players = batch.game->info().players;
            QList<Rung> rungs;
            for (int player = 0; player < players.size(); ++player)
                rungs.append({players[player],
                              standingOfBuiltIn(ComputerPlayer(*batch.game, player).facing(faced),
                                                batch, milliseconds, cancel)});
            std::stable_sort(rungs.begin(), rungs.end(), [](const Rung& one, const Rung& other) {
                return one.summary.share < other.summary.share;
            });
            return [this, rungs] {
                rungs_ = rungs;
                describe();
            };
        };
        if (!hasRungs && patience > glimpse)
            post(measured(glimpse));
        return measured(patience);
    });
}

QString BaselineBar::figureOf(const Rung& rung) const {
    constexpr qint64 enoughForDecimals = 1000;
    const GradeSummary& summary = rung.summary;
    return summary.games < std::min(batch_.games, enoughForDecimals) ? roughly(summary.share)
                                                                     : percent(summary.share);
}

void BaselineBar::describe() {
    QStringList parts;
    for (const Rung& rung : rungs_)
        parts.append(rung.player + ' ' + figureOf(rung));
    setAccessibleDescription(parts.join(", "));
    update();
}

double BaselineBar::placeOf(double share) const {
    const auto gaps = static_cast<double>(std::max<qsizetype>(1, rungs_.size() - 1));
    for (qsizetype above = rungs_.size(); above > 0; --above) {
        const double low = rungs_[above - 1].summary.share;
        if (share < low)
            continue;
        const double place = static_cast<double>(above - 1) / gaps;
        if (above == rungs_.size())
            return share > low ? place + ladderOverhang : place;
        return place + (share - low) / (rungs_[above].summary.share - low) / gaps;
    }
    return -ladderOverhang;
}

void BaselineBar::paintEvent(QPaintEvent* /*event*/) {
    if (rungs_.isEmpty())
        return;
    const double line = fontMetrics().height();
    const double inset = std::max(2.2 * line, width() * ladderOverhang + line / 2);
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
    stretch(xOf(-ladderOverhang), xOf(1 + ladderOverhang), QColor(128, 128, 128, 70), 0.45);
    stretch(xOf(-ladderOverhang), own, theme::pick(0x7cc08a, 0x3d7a4d), 0.45);
    stretch(xOf(placeOf(doubt_.low)), xOf(placeOf(doubt_.high)), QColor(70, 160, 95, 70), 1.1);
    for (qsizetype index = 0; index < rungs_.size(); ++index) {
        const double x = xOf(static_cast<double>(index) /
                             static_cast<double>(std::max<qsizetype>(1, rungs_.size() - 1)));
        painter.fillRect(QRectF(x - 1, y - line * 0.45, 2, line * 0.9),
                         palette().placeholderText());
        write(rungs_[index].player, x, y + line / 2, QPalette::WindowText);
        write(figureOf(rungs_[index]), x, y + line * 1.45, QPalette::PlaceholderText);
    }
    painter.setPen(QPen(palette().window(), 2));
    painter.setBrush(theme::pick(0x1d5a30, 0x8fe0a5));
    painter.drawEllipse(QPointF(own, y), line * 0.5, line * 0.5);
    painter.setFont(theme::font(1, true));
    write(player_, own, y - line * 1.7, QPalette::WindowText);
}

} // namespace warren
