#include "ui/game/MessageView.h"

#include "ui/common/Notice.h"

namespace warren {

MessageView::MessageView(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    // A fixed height keeps the board from jumping as messages come and go.
    ui_.summary->setFixedHeight(ui_.summary->fontMetrics().lineSpacing() + 2);
    ui_.summary->setWordWrap(false);
    ui_.summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ui_.narration->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    ui_.narration->setAlignment(Qt::AlignTop);
    ui_.tally->setForegroundRole(QPalette::PlaceholderText);
}

void MessageView::setMessages(const QString& summary, const QString& narration) {
    for (const auto& [label, text] :
         {std::pair{ui_.narration, narration}, {ui_.summary, summary}}) {
        if (label->text() != text) {
            label->setText(text);
            label->setToolTip(Qt::convertFromPlainText(text));
            announce(label);
        }
    }
}

void MessageView::setTally(const QString& tally) {
    ui_.tally->setText(tally);
}

} // namespace warren
