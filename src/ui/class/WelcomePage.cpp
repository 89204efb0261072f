#include "ui/class/WelcomePage.h"

#include "core/Settings.h"
#include "ui/assignment/AssignmentDialog.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Theme.h"

#include <QDateTime>
#include <QFileInfo>

namespace warren {

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    for (QLabel* title : {ui_.setTitle, ui_.markTitle, ui_.resumeTitle}) {
        title->setFont(theme::font(1.4, true));
        title->parentWidget()->setBackgroundRole(QPalette::Base);
    }
    connect(ui_.setAssignment, &RoundButton::clicked, this, &WelcomePage::assignmentWanted);
    connect(ui_.chooseZip, &RoundButton::clicked, this, &WelcomePage::zipWanted);
    connect(ui_.chooseFolder, &RoundButton::clicked, this, &WelcomePage::folderWanted);
    connect(ui_.openMarking, &RoundButton::clicked, this, &WelcomePage::markingWanted);
    connect(ui_.chooseTerms, &RoundButton::clicked, this, [this] {
        Notice::of(this).runUserAction([this] {
            if (const QString path = dialogs::fileToOpen(this, AssignmentDialog::filter());
                !path.isEmpty())
                setTerms(Assignment::open(path));
        });
    });
    const auto choose = [this](const QListWidgetItem* item) {
        Q_EMIT markingChosen(item->data(Qt::UserRole).toString());
    };
    connect(ui_.recentMarkings, &QListWidget::itemClicked, this, choose);
    connect(ui_.recentMarkings, &QListWidget::itemActivated, this, choose);
    setTerms(std::nullopt);
}

void WelcomePage::setTerms(std::optional<Assignment> terms) {
    terms_ = std::move(terms);
    ui_.nextTerms->setText(terms_ ? tr("It will be marked as “%1”.").arg(terms_->heading())
                                  : tr("With no assignment, Warren finds the game and uses its "
                                       "usual terms, which you can change."));
    ui_.nextTerms->setFont(terms_ ? theme::font(1, true) : font());
}

void WelcomePage::noteRecent(const QString& path) {
    constexpr qsizetype mostRecent = 20;
    QStringList recent = QStringList(path) + settings::recentMarkings().get();
    recent.removeDuplicates();
    settings::recentMarkings().set(recent.mid(0, mostRecent));
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    ui_.recentMarkings->clear();
    for (const QString& path : settings::recentMarkings().get()) {
        const QFileInfo file(path);
        if (!file.isFile())
            continue;
        auto* item = new QListWidgetItem(
            tr("%1, %2").arg(file.completeBaseName(),
                             QLocale().toString(file.lastModified().date(), "d MMM yyyy")),
            ui_.recentMarkings);
        item->setData(Qt::UserRole, path);
    }
}

} // namespace warren
