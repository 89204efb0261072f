#include "support/Staffroom.h"

#include "ui/class/SendDialog.h"

#include <QDialogButtonBox>

namespace warren::test {
namespace {

ClassWindow& openClassWindow(const Desk& desk) {
    desk.choose("actionClass");
    return desk.find<ClassWindow>("ClassWindow");
}

} // namespace

Staffroom::Staffroom(const Desk& desk) : desk(desk), window(openClassWindow(desk)) {
    window.resize(1024, 600);
}

const Markbook& Staffroom::book() const {
    if (window.document() == nullptr)
        throw std::logic_error("No marking is open: " + notice().toStdString());
    return window.document()->book();
}

void Staffroom::drop(const QString& path) const {
    dropFile(window, {300, 40}, path);
    settle();
}

void Staffroom::settle() const {
    if (!QTest::qWaitFor(
            [this] {
                for (QAbstractButton* offer : window.findChildren<QAbstractButton*>("offer"))
                    if (platform::isWindows && offer->isVisible() &&
                        offer->text() == "Run Unconfined")
                        QTest::mouseClick(offer, Qt::LeftButton);
                return !window.isBusy() && (window.document() == nullptr || book().similarity);
            },
            180'000))
        throw std::runtime_error("The teacher's window is still busy");
    QCoreApplication::processEvents();
}

void Staffroom::press(const QStringList& keys) const {
    QCoreApplication::processEvents();
    for (const QString& text : keys) {
        if (QGuiApplication::focusWindow() != window.windowHandle()) {
            window.activateWindow();
            QTRY_COMPARE(QGuiApplication::focusWindow(), window.windowHandle());
        }
        const QKeyCombination key = QKeySequence(text)[0];
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void Staffroom::type(const QString& text) const {
    QTest::keyClicks(window.focusWidget(), text);
}

void Staffroom::select(const QString& student) const {
    auto& table = find<QTableView>("students");
    const QModelIndex index =
        table.model()->index(static_cast<int>(column(ClassTable::Name).indexOf(student)), 0);
    if (!index.isValid())
        throw std::logic_error("There is no row for " + student.toStdString());
    table.scrollTo(index);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
}

QStringList Staffroom::column(ClassTable::Column which) const {
    const QAbstractItemModel& model = *find<QTableView>("students").model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells.append(model.index(row, which).data().toString());
    return cells;
}

QString Staffroom::cell(const QString& student, ClassTable::Column which) const {
    return column(which).value(column(ClassTable::Name).indexOf(student), "no such row");
}

QString Staffroom::save(const QString& action, const QString& name) const {
    QString path = scratchPath(name);
    QFile::remove(path);
    desk.answerFileDialog(path);
    if (action == "actionFillGradebook" || action == "actionFeedbackZip")
        desk.onDialog<SendDialog>([](SendDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
                              Qt::LeftButton);
        });
    desk.choose(action);
    settle();
    return path;
}

} // namespace warren::test
