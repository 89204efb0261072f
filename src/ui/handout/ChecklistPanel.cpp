#include "ui/handout/ChecklistPanel.h"

#include "core/Text.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"
#include "ui/common/Theme.h"

namespace warren {

ChecklistPanel::ChecklistPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.tally->setFont(theme::font(1.05, true));
    ui_.tally->setMinimumSize(1, ui_.showExample->sizeHint().height());
    // The theme's highlight is green, which would make a selected requirement look passed.
    QPalette neutral;
    neutral.setColor(QPalette::Highlight, QColor(0x5b6472));
    neutral.setColor(QPalette::HighlightedText, Qt::white);
    ui_.requirements->setPalette(neutral);
    connect(ui_.requirements, &QListWidget::currentRowChanged, this, &ChecklistPanel::showChosen);
    connect(ui_.showExample, &RoundButton::clicked, this,
            [this] { Q_EMIT exampleWanted(chosen()); });
    connect(ui_.requirements, &QListWidget::itemActivated, this, [this] {
        if (ui_.showExample->isVisible())
            ui_.showExample->click();
    });
    connect(ui_.finding, &QTextBrowser::anchorClicked, this,
            [this] { Q_EMIT placeWanted(chosen().file, chosen().line); });
}

void ChecklistPanel::setRequirements(const QList<Requirement>& requirements) {
    requirements_ = requirements;
    for (const Requirement& requirement : requirements)
        ui_.requirements->addItem(requirement.name);
    ui_.requirements->setCurrentRow(0);
    list();
    // Two columns let every requirement be seen without scrolling.
    const int line = fontMetrics().height();
    ui_.requirements->setIconSize({line, line});
    const QSize cell(ui_.requirements->sizeHintForColumn(0) + 4, line + 8);
    for (int row = 0; row < requirements.size(); ++row)
        ui_.requirements->item(row)->setSizeHint(cell);
    ui_.requirements->setFixedWidth(2 * cell.width() + 8);
    ui_.requirements->setMinimumHeight(
        static_cast<int>(requirements.size() + 1) / 2 * cell.height() + 8);
}

void ChecklistPanel::setChecklist(const Checklist& checklist) {
    checklist_ = checklist;
    int held = 0;
    int wanted = 0;
    int firstFailed = -1;
    bool hasExtra = false;
    for (int row = 0; row < requirements_.size(); ++row) {
        const bool holds = checklist.findings[row].result == Finding::Result::Pass;
        hasExtra = hasExtra || (holds && requirements_[row].isExtra);
        held += holds && !requirements_[row].isExtra ? 1 : 0;
        wanted += requirements_[row].isExtra ? 0 : 1;
        if (!holds && firstFailed < 0)
            firstFailed = row;
    }
    QString tally = held == wanted ? tr("All %1 requirements are met").arg(wanted)
                                   : tr("%1 of %2 requirements are met").arg(held).arg(wanted);
    if (hasExtra)
        tally += tr(", and the extra credit");
    ui_.tally->setText(tally);
    Announcer::announce(ui_.tally);
    if (chosen().result == Finding::Result::Pass && firstFailed >= 0)
        ui_.requirements->setCurrentRow(firstFailed);
    list();
}

void ChecklistPanel::setUnchecked(const QString& why) {
    checklist_ = {};
    ui_.tally->setText(why);
    Announcer::announce(ui_.tally);
    list();
}

void ChecklistPanel::list() {
    const QStringList states{tr("met"), tr("not met"), tr("to be checked by hand")};
    for (int row = 0; row < requirements_.size(); ++row) {
        QListWidgetItem& item = *ui_.requirements->item(row);
        const bool isChecked = row < checklist_.findings.size();
        const Finding finding = checklist_.findings.value(row);
        item.setIcon(art::picture(isChecked ? "check-" + finding.resultWord() : "check-none"));
        item.setToolTip(requirements_[row].title);
        item.setData(
            Qt::AccessibleTextRole,
            item.text() + ": " +
                (isChecked ? states[static_cast<int>(finding.result)] : tr("not checked")));
    }
    showChosen();
}

void ChecklistPanel::showChosen() {
    const Requirement requirement = requirements_.value(ui_.requirements->currentRow());
    const Finding finding = chosen();
    const QString message = printable(finding.message);
    QString html = "<p><b>" + requirement.title.toHtmlEscaped() + "</b>" +
                   (requirement.isExtra ? tr(" (extra credit)") : QString()) + "</p>";
    if (!finding.name.isEmpty())
        html += "<p>" + (message.isEmpty() ? tr("Your code meets this requirement.")
                                           : message.section('\n', 0, 0).toHtmlEscaped());
    if (finding.line > 0)
        html += " <a href=\"place\">" +
                tr("%1, line %2").arg(finding.file.toHtmlEscaped(), QString::number(finding.line)) +
                "</a>";
    if (message.contains('\n'))
        html += "<pre>" + message.section('\n', 1).toHtmlEscaped() + "</pre>";
    ui_.finding->setHtml(html);
    ui_.showExample->setVisible(!finding.example.isEmpty());
}

} // namespace warren
