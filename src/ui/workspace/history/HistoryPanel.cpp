#include "ui/workspace/history/HistoryPanel.h"

#include "core/Text.h"
#include "ui/common/Notice.h"

#include <QHeaderView>

namespace warren {
namespace {

/// Joins a version's files into one text for the diff, with a heading above each helper file.
QString wholeTextOf(const Version& version) {
    QString text = version.files.value(0).text;
    for (const SourceFile& helper : version.files.mid(1))
        text += QString("\n──── %1 ────\n%2").arg(helper.path, helper.text);
    return text;
}

QTreeWidgetItem* rowOfVersion(const Version& version) {
    const QDateTime time = version.time.toLocalTime();
    auto* row = new QTreeWidgetItem(
        {QString::number(version.number),
         QLocale().toString(time, time.date() == QDate::currentDate() ? "HH:mm" : "d MMM"),
         version.summary ? percent(version.summary->share) : QString()});
    row->setToolTip(1, QLocale().toString(time, QLocale::ShortFormat));
    row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    if (const auto& summary = version.summary; summary && !summary->boards.isEmpty())
        row->setToolTip(2, Qt::convertFromPlainText(
                               Text::tr("%1, %2. Games: %3")
                                   .arg(summary->game, summary->boards, grouped(summary->games))));
    return row;
}

} // namespace

HistoryPanel::HistoryPanel(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    ui_.versions->header()->setSectionResizeMode(QHeaderView::Stretch);
    ui_.versions->setFixedWidth(13 * fontMetrics().height());
    connect(ui_.versions, &QTreeWidget::currentItemChanged, this, &HistoryPanel::listOthers);
    connect(ui_.otherVersion, &QComboBox::activated, this, &HistoryPanel::showChanges);
    connect(ui_.progressChart, &ProgressChart::chosen, this, &HistoryPanel::choose);
    connect(ui_.compareVersions, &RoundButton::clicked, this, [this] {
        Q_EMIT compareWanted(versions_[chosen() - 1].player(), versions_[other() - 1].player());
    });
    connect(ui_.restoreVersion, &RoundButton::clicked, this,
            [this] { Q_EMIT restoreWanted(QList(versions_[chosen() - 1].files)); });
}

void HistoryPanel::setMainFile(const QString& path) {
    if (std::exchange(path_, path) != path)
        versions_.clear();
    if (isVisible())
        reload();
}

void HistoryPanel::showEvent(QShowEvent* /*event*/) {
    reload();
}

void HistoryPanel::focusInEvent(QFocusEvent* /*event*/) {
    if (!versions_.isEmpty())
        ui_.versions->setFocus();
}

void HistoryPanel::reload() {
    QStringList errors;
    const QList<Version> before = std::exchange(
        versions_, path_.isEmpty() ? QList<Version>() : History(path_).versions(&errors));
    if (!errors.isEmpty())
        Notice::of(this).tell(errors.first());
    const bool isSame = before.size() == versions_.size() &&
                        (before.isEmpty() || before.last().time == versions_.last().time);
    const int wanted = isSame ? chosen() : static_cast<int>(versions_.size());
    const int against = other();
    ui_.historyStack->setCurrentWidget(versions_.isEmpty() ? ui_.noHistory : ui_.someHistory);
    ui_.progressChart->setVersions(versions_);
    ui_.versions->clear();
    for (const Version& version : versions_)
        ui_.versions->insertTopLevelItem(0, rowOfVersion(version));
    choose(wanted);
    if (isSame && against > 0) {
        ui_.otherVersion->setCurrentIndex(ui_.otherVersion->findData(against));
        showChanges();
    }
}

int HistoryPanel::chosen() const {
    const QTreeWidgetItem* row = ui_.versions->currentItem();
    return row == nullptr ? 0 : row->text(0).toInt();
}

void HistoryPanel::choose(int number) {
    ui_.versions->setCurrentItem(
        ui_.versions->topLevelItem(static_cast<int>(versions_.size()) - number));
}

void HistoryPanel::listOthers() {
    ui_.otherVersion->clear();
    for (const auto& version : std::as_const(versions_))
        if (version.number != chosen())
            ui_.otherVersion->insertItem(0, version.title(), version.number);
    ui_.otherVersion->setCurrentIndex(ui_.otherVersion->findData(chosen() == 1 ? 2 : chosen() - 1));
    showChanges();
}

void HistoryPanel::showChanges() {
    if (chosen() == 0 || chosen() > versions_.size())
        return;
    const Version& version = versions_[chosen() - 1];
    const bool hasOther = other() > 0;
    ui_.progressChart->setChosen(chosen());
    ui_.chosenVersion->setText(hasOther ? tr("%1, compared with").arg(version.title())
                                        : version.title());
    ui_.otherVersion->setVisible(hasOther);
    ui_.compareVersions->setEnabled(hasOther);
    ui_.restoreVersion->setText(tr("Restore version %1").arg(chosen()));
    ui_.changes->compare(wholeTextOf(hasOther ? versions_[other() - 1] : version),
                         wholeTextOf(version), languageOfFile(version.files[0].path));
}

} // namespace warren
