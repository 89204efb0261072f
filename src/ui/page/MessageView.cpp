#include "ui/page/MessageView.h"

#include "ui/common/Announcer.h"

namespace warren {

MessageView::MessageView(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    // A spare line, for whichever message wraps, keeps the board from jumping.
    setMinimumHeight(ui_.summary->fontMetrics().lineSpacing() * 2 +
                     fontMetrics().lineSpacing() * 2 + 6);
    static_cast<QVBoxLayout*>(layout())->setStretchFactor(ui_.narration, 1);
    ui_.narration->setAlignment(Qt::AlignTop);
    ui_.tally->setForegroundRole(QPalette::PlaceholderText);
}

void MessageView::setMessages(const QString& summary, const QString& narration) {
    if (summary == ui_.summary->text() && narration == ui_.narration->text())
        return;
    ui_.narration->setText(narration);
    ui_.summary->setText(summary);
    Announcer::announce(ui_.narration);
    Announcer::announce(ui_.summary);
}

void MessageView::setTally(const QString& tally) {
    ui_.tally->setText(tally);
}

} // namespace warren
