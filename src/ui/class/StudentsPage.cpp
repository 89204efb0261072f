#include "ui/class/StudentsPage.h"

#include <QScopedValueRollback>

namespace warren {

StudentsPage::StudentsPage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    sorted_.setSourceModel(&table_);
    sorted_.setSortRole(ClassTable::sortRole);
    ui_.students->setModel(&sorted_);
    ui_.students->sortByColumn(ClassTable::Name, Qt::AscendingOrder);
    ui_.students->verticalHeader()->hide();
    ui_.students->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    QHeaderView& header = *ui_.students->horizontalHeader();
    header.setStretchLastSection(true);
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setResizeContentsPrecision(0);
    header.setMaximumSectionSize(fontMetrics().height() * 16);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    ui_.classSplitter->setSizes({550, 450});
    setFocusProxy(ui_.students);
    connect(ui_.students->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!isUpdating_)
            showStudent();
    });
}

void StudentsPage::showClass(MarkingDocument* document, const Anonymizer& anonymizer) {
    {
        const QScopedValueRollback updating(isUpdating_, true);
        const bool isAnother = std::exchange(document_, document) != document;
        // Numbers listed in the order of the real names would give the students away.
        if (anonymizer.isHiding() && !anonymizer_.isHiding())
            ui_.students->sortByColumn(ClassTable::Name, Qt::AscendingOrder);
        anonymizer_ = anonymizer;
        table_.show(document != nullptr ? document->report() : Report(), anonymizer);
        if (document != nullptr) {
            const TaskInfo task = document->book().assignment.info();
            ui_.students->setColumnHidden(ClassTable::Efficiency,
                                          task.baselines.isEmpty() ||
                                              !task.game->scoring().ranksWins());
            const QStringList common = document->report().commonFindings().mid(0, 3);
            ui_.commonFindings->setText(
                tr("What the coach found most often:\n%1").arg(common.join('\n')));
            ui_.commonFindings->setVisible(!common.isEmpty());
            ui_.histogram->setPlot(table_.histogram());
            if (!ui_.students->currentIndex().isValid() && !isAnother)
                select(chosen_);
            if (!ui_.students->currentIndex().isValid())
                selectRow(0);
        }
    }
    showStudent();
}

int StudentsPage::studentAt(int row) const {
    const int index = sorted_.mapToSource(sorted_.index(row, 0)).row();
    return document_ != nullptr && index < document_->book().students.size() ? index : -1;
}

int StudentsPage::current() const {
    return studentAt(ui_.students->currentIndex().row());
}

void StudentsPage::showStudent() {
    chosen_ = current() < 0 ? QString() : document_->book().students[current()].name;
    ui_.studentPanel->showStudent(document_, current(), anonymizer_);
}

void StudentsPage::selectRow(int row) {
    ui_.students->setCurrentIndex(sorted_.index(row, 0));
}

void StudentsPage::select(const QString& name) {
    for (int row = 0; row < sorted_.rowCount(); ++row)
        if (studentAt(row) >= 0 && document_->book().students[studentAt(row)].name == name)
            selectRow(row);
}

void StudentsPage::step(int by) {
    int row = ui_.students->currentIndex().row() + by;
    while (row >= 0 && row < sorted_.rowCount() && studentAt(row) < 0)
        row += by;
    if (studentAt(row) >= 0)
        selectRow(row);
}

bool StudentsPage::selectNextInDoubt() {
    const int rows = sorted_.rowCount();
    for (int ahead = 1; ahead <= rows; ++ahead) {
        const int row = (ui_.students->currentIndex().row() + ahead) % rows;
        if (studentAt(row) >= 0 && document_->report().students[studentAt(row)].needsALook) {
            selectRow(row);
            return true;
        }
    }
    return false;
}

} // namespace warren
