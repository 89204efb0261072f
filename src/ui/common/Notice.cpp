#include "ui/common/Notice.h"

#include "core/InputError.h"
#include "programs/GoAhead.h"
#include "ui/common/Announcer.h"
#include "ui/common/Art.h"

#include <QFileInfo>
#include <QShortcut>

namespace warren {
namespace {

QString headlineOf(const QString& message) {
    return excerpt(message.section('\n', 0, 0), 500);
}

} // namespace

Notice::Notice(QWidget* parent) : QFrame(parent) {
    ui_.setupUi(this);
    // The colour is translucent, so that it suits any palette.
    QPalette amber;
    amber.setColor(QPalette::Window, QColor(255, 184, 28, 70));
    setPalette(amber);
    ui_.dismiss->setIcon(art::symbol("close"));
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &QWidget::hide);
    connect(ui_.offer, &QPushButton::clicked, this, [this] {
        hide();
        attempt(std::exchange(accept_, [] {}));
    });
    hide();
}

void Notice::tell(const QString& message) {
    offer(message, {}, [] {});
}

void Notice::offer(const QString& message, const QString& label, std::function<void()> accept) {
    accept_ = std::move(accept);
    ui_.offer->setText(label);
    ui_.offer->setVisible(!label.isEmpty());
    showLines({headlineOf(message)});
}

void Notice::add(const QString& message) {
    constexpr qsizetype maxLines = 4;
    QStringList lines = text().split('\n', Qt::SkipEmptyParts) << headlineOf(message);
    lines.removeDuplicates();
    if (isHidden())
        ui_.offer->hide();
    showLines(lines.last(std::min(maxLines, lines.size())));
}

void Notice::showLines(const QStringList& lines) {
    ui_.message->setText(lines.join('\n'));
    show();
    Announcer::announce(ui_.message);
}

void Notice::runWithGoAhead(const QString& source, const std::function<void()>& action) {
    try {
        requireConfinement(true, tr("The code in %1").arg(QFileInfo(source).fileName()),
                           tr("choose Run Unconfined"));
    } catch (const InputError& error) {
        offer(error.message(), tr("Run Unconfined"), [this, action] { attempt(action); });
        return;
    }
    action();
}

bool Notice::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        tell(error.message());
        return false;
    }
}

void Notice::runUserAction(const std::function<void()>& action) {
    if (ui_.offer->isHidden())
        hide();
    attempt(action);
}

QString Notice::text() const {
    return isHidden() ? QString() : ui_.message->text();
}

Notice& Notice::of(const QWidget* widget) {
    const QWidget* holder = widget;
    while (holder->findChild<Notice*>({}, Qt::FindDirectChildrenOnly) == nullptr &&
           holder->parentWidget() != nullptr)
        holder = holder->parentWidget();
    return *holder->findChild<Notice*>();
}

} // namespace warren
