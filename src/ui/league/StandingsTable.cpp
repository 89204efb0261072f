#include "ui/league/StandingsTable.h"

#include "classroom/league/LeagueReport.h"
#include "core/Text.h"
#include "ui/common/Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace warren {
namespace {

/// This role holds a QPointF with the low and high ends of the confidence interval, from 0 to 1.
constexpr int intervalRole = Qt::UserRole;
constexpr int barColourRole = Qt::UserRole + 1;

class IntervalBar final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPointF interval = index.data(intervalRole).toPointF();
        auto colour = index.data(barColourRole).value<QColor>();
        colour.setAlpha(60);
        for (const double end : {interval.x(), interval.y()}) {
            QRectF bar = option.rect.adjusted(0, 2, -2, -2);
            bar.setWidth(bar.width() * end);
            painter->fillRect(bar, colour);
        }
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

QColor colourOf(League::Side side) {
    return side == League::Rabbits ? QColor(0x3da05a) : QColor(0xe8792b);
}

StandingsTable::StandingsTable(QWidget* parent) : QTreeWidget(parent) {
    setColumnCount(Range + 1);
    setItemDelegateForColumn(Range, new IntervalBar(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    header()->setSectionResizeMode(Range, QHeaderView::Stretch);
}

void StandingsTable::showSide(const League& league, League::Side side) {
    setHeaderLabels({QString(), tr("Name"), winsLabelOf(side), tr("95% interval")});
    QList<League::Standing> lines = league.standings(side);
    for (int entrant = 0; entrant < league.entrants(side).size(); ++entrant)
        if (!league.entrants(side)[entrant].isIn())
            lines.append(League::Standing{entrant});
    // Reuse the items, so that the table keeps its scroll position as results arrive.
    while (topLevelItemCount() > lines.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int place = 0; place < lines.size(); ++place) {
        QTreeWidgetItem* item =
            place < topLevelItemCount() ? topLevelItem(place) : new QTreeWidgetItem(this);
        const League::Standing& line = lines[place];
        const League::Entrant& entrant = league.entrants(side)[line.entrant];
        const bool hasPlayed = line.games > 0;
        const Interval interval = hasPlayed ? line.interval() : Interval{0, 0};
        item->setText(Rank, hasPlayed ? QString::number(line.rank) : QString());
        item->setText(Name, labelOf(entrant));
        item->setForeground(Name, entrant.source ? QBrush() : palette().placeholderText());
        item->setText(Wins, hasPlayed        ? percent(line.rate())
                            : entrant.isIn() ? QString()
                                             : tr("left out"));
        item->setFont(Wins, theme::font(1, hasPlayed));
        item->setText(Range, hasPlayed ? intervalText(interval) : entrant.whyOut);
        item->setData(Range, intervalRole, QPointF(interval.low, interval.high));
        item->setData(Range, barColourRole, colourOf(side));
        const QString detail = !entrant.isIn() ? entrant.whyOut
                                               : tr("Won %1 of %2 hunts. Lost by failing: %3.")
                                                     .arg(grouped(line.wins), grouped(line.games),
                                                          grouped(line.failures));
        for (const Column column : {Rank, Wins})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        for (const Column column : {Name, Wins, Range})
            item->setToolTip(column, Qt::convertFromPlainText(detail, Qt::WhiteSpaceNormal));
    }
}

} // namespace warren
