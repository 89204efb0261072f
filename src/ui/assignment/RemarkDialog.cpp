#include "ui/assignment/RemarkDialog.h"

#include "classroom/assignment/Rubric.h"

#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>

namespace warren {

RemarkDialog::RemarkDialog(const QString& title, const QString& prompt, const QString& text,
                           const QStringList& earlier, QWidget* parent)
    : QDialog(parent) {
    ui_.setupUi(this);
    setWindowTitle(title);
    ui_.remarkPrompt->setText(prompt);
    ui_.remarkPointsLabel->setBuddy(ui_.remarkPoints);
    ui_.pointsRow->hide();
    QComboBox& box = *ui_.remark;
    box.setAccessibleName(prompt);
    box.addItems(earlier);
    box.setCurrentIndex(-1);
    box.completer()->setCompletionMode(QCompleter::PopupCompletion);
    box.completer()->setFilterMode(Qt::MatchContains);
    box.lineEdit()->setMaxLength(Rubric::longestText);
    if (!earlier.isEmpty())
        box.lineEdit()->setPlaceholderText(tr("Type, or press Down for what you wrote before"));
    QDialogButtonBox& buttons = *ui_.remarkButtons;
    buttons.setStandardButtons(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!text.isEmpty())
        connect(buttons.addButton(tr("&Remove"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [this] {
                    isRemoved_ = true;
                    accept();
                });
    const auto update = [this] {
        ui_.remarkButtons->button(QDialogButtonBox::Ok)->setEnabled(!this->text().isEmpty());
    };
    connect(&box, &QComboBox::editTextChanged, this, update);
    connect(&buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(&buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    box.setEditText(text);
    update();
}

void RemarkDialog::askForPoints(double value, double least, double most, const QString& hint) {
    ui_.remarkPoints->setRange(least, most);
    ui_.remarkPoints->setValue(value);
    ui_.remarkPointsHint->setText(hint);
    ui_.pointsRow->show();
}

RemarkDialog::Answer RemarkDialog::ask() {
    return exec() != Accepted ? Answer::Cancelled : isRemoved_ ? Answer::Removed : Answer::Given;
}

} // namespace warren
