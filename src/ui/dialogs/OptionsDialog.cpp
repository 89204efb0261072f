#include "ui/dialogs/OptionsDialog.h"

#include "core/Settings.h"
#include "programs/ToolchainCheck.h"
#include "programs/run/Program.h"
#include "ui/common/Announcer.h"
#include "ui/common/Task.h"
#include "ui/common/Theme.h"

#include <QLineEdit>

namespace warren {

OptionsDialog::OptionsDialog(QWidget* parent) : QDialog(parent) {
    ui_.setupUi(this);
    for (const LanguageSupport* language : languages())
        addLanguage(language->facts());
    ui_.confinement->setText(describeConfinement());
}

void OptionsDialog::addLanguage(const LanguageSupport::Facts& language) {
    const auto setting = settings::toolchain(language.name);
    const QString found = Toolchain::onPath(language.language);
    auto* path = new QLineEdit(setting.get(), this);
    path->setObjectName(language.name);
    path->setAccessibleName(language.title);
    path->setPlaceholderText(found.isEmpty() ? tr("Not found") : found);
    auto* verdict = new QLabel(this);
    verdict->setObjectName(language.name + "Verdict");
    verdict->setTextFormat(Qt::PlainText);
    verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict->setWordWrap(true);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setMinimumHeight(fontMetrics().lineSpacing() * 5 / 2);
    ui_.tools->addRow(tr("%1 (%2):").arg(language.title, language.tools[0]), path);
    ui_.tools->addRow(QString(), verdict);

    const auto showVerdict = [this, verdict](const QString& text, const QColor& colour) {
        QPalette colours = palette();
        colours.setColor(QPalette::WindowText, colour);
        verdict->setPalette(colours);
        verdict->setText(text.section('\n', 0, 0));
        verdict->setToolTip(Qt::convertFromPlainText(text.left(1500)));
        resize(width(), std::max(height(), heightForWidth(width())));
    };
    auto* task = new Task(this);
    const auto check = [=, this, which = language.language] {
        setting.set(path->text().trimmed());
        showVerdict(tr("Trying it on a starter…"), palette().color(QPalette::PlaceholderText));
        task->start([=](const Cancel& cancel, const Task::Post&) -> Task::Callback {
            return [=, test = ToolchainCheck::of(which, platform::Sandbox::best() != nullptr,
                                                 cancel)] {
                showVerdict(test.works ? tr("It works: %1").arg(test.message) : test.message,
                            test.works ? theme::pick(0x1d7a34, 0x96dba0)
                                       : theme::pick(0xb3200f, 0xffa89e));
                Announcer::announce(verdict);
            };
        });
    };
    connect(path, &QLineEdit::editingFinished, this, [=, this] {
        if (isVisible() && path->text().trimmed() != setting.get())
            check();
    });
    connect(this, &QDialog::finished, this, [=, before = setting.get()](int result) {
        task->cancel();
        setting.set(result == Accepted ? path->text().trimmed() : before);
    });
    check();
}

} // namespace warren
