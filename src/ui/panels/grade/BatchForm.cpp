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

Assignment BatchForm::assignment(const GameType& game) const {
    Assignment practice = Assignment::forGame(game);
    practice.task = PlayerTask{&game, parseSize(ui_.size->text()), ui_.games->value()};
    practice.check();
    return practice;
}

} // namespace warren
