#include "ui/stage/HelpCard.h"

#include "ui/common/Announcer.h"

#include <QTextDocumentFragment>

namespace warren {

HelpCard::HelpCard(QWidget* parent) : Card(parent) {
    ui_.setupUi(this);
    connect(ui_.nextStep, &RoundButton::clicked, this, &HelpCard::advance);
    connect(ui_.skipTutorial, &RoundButton::clicked, this, [this] { showStep(steps_.size()); });
    hide();
}

void HelpCard::start(const QList<GameController::TutorialStep>& steps) {
    steps_ = steps;
    showStep(0);
}

void HelpCard::advance() {
    showStep(index_ + 1);
}

void HelpCard::noteMove(Action action) {
    if (!isHidden() && (steps_[index_].doneBy.isEmpty() || steps_[index_].doneBy.contains(action)))
        advance();
}

void HelpCard::showStep(qsizetype index) {
    index_ = index;
    setVisible(index < steps_.size());
    if (index < steps_.size()) {
        const bool isLast = index == steps_.size() - 1;
        const QString markdown = tr("**%1 of %2.** %3")
                                     .arg(QString::number(index + 1),
                                          QString::number(steps_.size()), steps_[index].text);
        ui_.howToPlay->setText(QTextDocumentFragment::fromMarkdown(markdown).toHtml());
        ui_.howToPlay->setAccessibleName(QString(markdown).remove('*').simplified());
        ui_.nextStep->setText(isLast ? tr("Done") : tr("Next"));
        ui_.skipTutorial->setVisible(!isLast);
        Announcer::announce(ui_.howToPlay);
    }
    Q_EMIT changed();
}

void HelpCard::setScale(double /*scale*/) {
    for (RoundButton* button : {ui_.skipTutorial, ui_.nextStep}) {
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        // Space and the arrows must go on reaching the game.
        button->setFocusPolicy(Qt::TabFocus);
    }
}

} // namespace warren
