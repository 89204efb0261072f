#include "ui/league/PairGrid.h"

#include "classroom/league/LeagueReport.h"
#include "ui/league/StandingsTable.h"

#include <QHeaderView>
#include <QPainter>

namespace warren {
namespace {

constexpr int longestHeading = 150;

/// A header with rotated labels, so that a whole class's foxes fit across the window.
class RotatedHeader final : public QHeaderView {
public:
    explicit RotatedHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    QSize sectionSizeFromContents(int section) const override {
        const int length = fontMetrics().horizontalAdvance(headingOf(section));
        return {defaultSectionSize(), std::min(longestHeading, length) + 2 * gap};
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, palette().window());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(
            QRect(gap, 0, rect.height() - gap, rect.width()), Qt::AlignVCenter,
            fontMetrics().elidedText(headingOf(section), Qt::ElideRight, longestHeading));
    }

private:
    static constexpr int gap = 6;

    QString headingOf(int section) const {
        return model()->headerData(section, Qt::Horizontal).toString();
    }
};

/// Returns the escape rate as a whole percentage, which is 0 or 100 only if that is exact.
QString wholePercent(const League::Tally& tally) {
    const qint64 rounded = (200 * tally.escapes + tally.games) / (2 * tally.games);
    return QString::number(std::clamp<qint64>(rounded, tally.escapes > 0 ? 1 : 0,
                                              tally.escapes < tally.games ? 99 : 100));
}

} // namespace

PairGrid::PairGrid(QWidget* parent) : QTableWidget(parent) {
    setHorizontalHeader(new RotatedHeader(this));
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("100") + 12);
    horizontalHeader()->setMaximumSectionSize(2 * horizontalHeader()->minimumSectionSize());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->setMaximumWidth(longestHeading);
    verticalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setSectionsClickable(false);
    connect(this, &QTableWidget::currentCellChanged, this, &PairGrid::pairChosen);
}

std::optional<League::Pair> PairGrid::chosen() const {
    if (!currentIndex().isValid())
        return std::nullopt;
    return League::Pair{order_[League::Rabbits][currentRow()].entrant,
                        order_[League::Foxes][currentColumn()].entrant};
}

void PairGrid::showLeague(const League& league) {
    const QSignalBlocker quiet(this);
    const auto wasChosen = chosen();
    std::array<QStringList, 2> headings;
    for (const League::Side side : League::sides) {
        order_[side] = league.standings(side);
        for (const League::Standing& line : std::as_const(order_[side]))
            headings[side].append(labelOf(league.entrants(side)[line.entrant]));
    }
    setRowCount(static_cast<int>(headings[League::Rabbits].size()));
    setColumnCount(static_cast<int>(headings[League::Foxes].size()));
    setVerticalHeaderLabels(headings[League::Rabbits]);
    setHorizontalHeaderLabels(headings[League::Foxes]);
    QTableWidgetItem* current = nullptr;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const League::Pair pair{order_[League::Rabbits][row].entrant,
                                    order_[League::Foxes][column].entrant};
            const League::Tally tally = league.tallyOf(pair);
            const auto games = static_cast<double>(tally.games);
            const double lead = games > 0 ? 2 * static_cast<double>(tally.escapes) / games - 1 : 0;
            QColor colour = colourOf(lead > 0 ? League::Rabbits : League::Foxes);
            colour.setAlpha(qRound(std::abs(lead) * 150));
            auto* cell = new QTableWidgetItem(tally.games > 0 ? wholePercent(tally) : QString());
            cell->setBackground(colour);
            cell->setTextAlignment(Qt::AlignCenter);
            setItem(row, column, cell);
            current = pair == wasChosen ? cell : current;
        }
    }
    // Restoring the selection must not scroll the grid while the user is looking elsewhere.
    setAutoScroll(false);
    setCurrentItem(current);
    setAutoScroll(true);
}

} // namespace warren
