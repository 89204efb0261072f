#include "ui/panels/grade/BatchForm.h"

#include "ui/common/Art.h"

namespace warren {

BatchForm::BatchForm(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.fresh->setIcon(art::symbol("reset"));
    connect(ui_.fresh, &QToolButton::clicked, this,
            [this] { ui_.seed->setText(QString::number(freshSeed())); });
}

void BatchForm::setBoardSize(Size size) {
    ui_.size->setText(sizeText(size));
}

void BatchForm::setBatch(const Batch& batch) {
    setBoardSize(batch.size);
    ui_.games->setValue(static_cast<int>(batch.games));
    ui_.seed->setText(QString::number(batch.seed));
}

Batch BatchForm::batch(const GameType& game) const {
    Batch batch{&game, parseSize(ui_.size->text()), parseSeed(ui_.seed->text()), ui_.games->value(),
                game.scoring().ranksWins()};
    game.checkSize(batch.size);
    return batch;
}

} // namespace warren
