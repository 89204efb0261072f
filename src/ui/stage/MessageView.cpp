#include "ui/stage/MessageView.h"

#include "ui/common/Announcer.h"
#include "ui/common/Theme.h"

namespace warren {

MessageView::MessageView(QWidget* parent) : OverlayPanel(parent) {
    ui_.setupUi(this);
    setTextColour(*ui_.summary, Qt::white);
    setTextColour(*ui_.goal, QColor(0xffd43b));
    setTextColour(*ui_.narration, QColor(0xe3e9ee));
}

void MessageView::setArrangement(bool isColumn, double scale) {
    const int ringSide = qRound((isColumn ? 136 : 84) * scale);
    ui_.parts->setDirection(isColumn ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    ui_.summary->setFixedSize(ringSide, ringSide);
    ui_.parts->setAlignment(ui_.summary, Qt::AlignCenter);
    ui_.summary->setFont(theme::font(1.2 * scale, true));
    ui_.state->setFont(theme::font(1.25 * scale, true));
    ui_.goal->setFont(theme::font(1.08 * scale, true));
    ui_.goal->setAlignment(Qt::AlignCenter);
    ui_.narration->setFont(theme::font(1.08 * scale));
    ui_.state->setAlignment(isColumn ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignBottom);
    ui_.narration->setAlignment(Qt::AlignTop | (isColumn ? Qt::AlignHCenter : Qt::AlignLeft));
}

int MessageView::heightAt(int width) const {
    // The nested layouts would not notice new text until the event loop next ran.
    ui_.words->invalidate();
    ui_.parts->invalidate();
    return heightForWidth(width);
}

void MessageView::setGoal(const QString& goal) {
    ui_.goal->setText(goal);
    ui_.goal->setVisible(!goal.isEmpty());
}

void MessageView::setMessages(const Gauge& gauge, const QString& summary,
                              const QString& narration) {
    ui_.summary->setGauge(gauge);
    ui_.state->setText(gauge.state);
    setTextColour(*ui_.state, gauge.isAlarm ? QColor(0xffb067) : Qt::white);
    if (summary == ui_.summary->text() && narration == ui_.narration->text())
        return;
    ui_.narration->setText(narration);
    ui_.summary->setText(summary);
    Announcer::announce(ui_.narration);
    Announcer::announce(ui_.summary);
}

} // namespace warren
