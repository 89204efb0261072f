#include "ui/class/StudentsPage.h"

#include <QScopedValueRollback>
#include <QShortcut>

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
    for (int row = 0; !RubricList::keyOf(row).isEmpty(); ++row)
        new QShortcut(
            RubricList::keyOf(row), this, this,
            [this, row] {
                if (rubric().isVisible())
                    rubric().toggle(row);
            },
            Qt::WidgetWithChildrenShortcut);
    // A text box takes the digits for itself, so there has to be a key that leaves the box.
    new QShortcut(
        QKeySequence(Qt::Key_Escape), &panel().judgement(), this, [this] { setFocus(); },
        Qt::WidgetWithChildrenShortcut);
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
            const bool showsRubric =
                !document->book().assignment.scheme.rubric.isEmpty() && !anonymizer.isHiding();
            ui_.rubricPanel->setVisible(showsRubric);
            ui_.histogram->setVisible(!showsRubric);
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
    ui_.rubricPanel->showStudent(document_, current());
}

void StudentsPage::selectRow(int row) {
    ui_.students->setCurrentIndex(sorted_.index(row, 0));
}

void StudentsPage::select(const QString& name) {
    for (int row = 0; row < sorted_.rowCount(); ++row)
        if (studentAt(row) >= 0 && document_->book().students[studentAt(row)].name == name)
            selectRow(row);
}

void StudentsPage::finishAndStep() {
    // The next student is found first, because finishing reorders a table that is sorted by mark.
    const int next = studentAt(rowAway(1));
    rubric().setFinished(true);
    if (next >= 0)
        select(document_->book().students[next].name);
    if (panel().judgement().isAncestorOf(window()->focusWidget()))
        setFocus();
}

int StudentsPage::rowAway(int by) const {
    int row = ui_.students->currentIndex().row() + by;
    while (row >= 0 && row < sorted_.rowCount() && studentAt(row) < 0)
        row += by;
    return row;
}

void StudentsPage::step(int by) {
    if (const int row = rowAway(by); studentAt(row) >= 0)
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
