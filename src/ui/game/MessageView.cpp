#include "ui/game/MessageView.h"

#include "ui/common/Notice.h"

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
    for (const auto& [label, text] :
         {std::pair{ui_.narration, narration}, {ui_.summary, summary}}) {
        if (label->text() != text) {
            label->setText(text);

            announce(label);
        }
    }
}

void MessageView::setTally(const QString& tally) {
    ui_.tally->setText(tally);
}

} // namespace warren
