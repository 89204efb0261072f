#include "ui/class/SendDialog.h"

#include "ui/common/Screen.h"
#include "ui/common/Theme.h"
#include "ui_SendDialog.h"

#include <QPushButton>

namespace warren {

SendDialog::SendDialog(const Delivery& delivery, const Markbook& book, const Anonymizer& anonymizer,
                       QWidget* parent)
    : QDialog(parent) {
    enum Column { Name, Before, After, Reason };
    Ui::SendDialog form{};
    form.setupUi(this);
    fitOnScreen(*this);
    const qsizetype sent = delivery.sentCount();
    form.sendSummary->setFont(theme::font(1.2, true));
    form.sendSummary->setText(tr("To be sent: %1. Left out: %2.")
                                  .arg(grouped(sent), grouped(delivery.lines.size() - sent)));
    QList<Delivery::Line> lines = delivery.lines;
    std::ranges::stable_sort(lines, {},
                             [](const Delivery::Line& line) { return line.whyLeftOut.isEmpty(); });
    for (const Delivery::Line& line : std::as_const(lines)) {
        const Student& student = book.students[line.student];
        auto* item = new QTreeWidgetItem(
            form.changes, {anonymizer.isHiding() ? anonymizer.nameOf(student) : line.name,
                           line.before, line.after, anonymizer.redacted(student, line.whyLeftOut)});
        if (!line.before.isEmpty() && line.before != line.after)
            item->setFont(After, theme::font(1, true));
    }
    form.changes->setColumnHidden(Before, delivery.gradebook.isEmpty());
    form.changes->setColumnHidden(Reason, sent == lines.size());
    for (const int column : {Name, Before, After})
        form.changes->resizeColumnToContents(column);
    // The last note says where the file goes, and the others may name students.
    form.sendNotes->setPlainText(anonymizer.isHiding() ? delivery.notes.last()
                                                       : delivery.notes.join("\n\n"));
    QPushButton* save = form.sendButtons->button(QDialogButtonBox::Save);
    save->setText(tr("Save…"));
    save->setEnabled(sent > 0);
    connect(form.sendButtons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(form.sendButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace warren
