#include "support/Desk.h"

#include "ui/common/Store.h"
#include "ui/puzzle/View.h"

#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>

namespace warren::test {

namespace {

QtMessageHandler testsOwnHandler = nullptr;

/// The offscreen platform warns of each thing that it lacks, which would bury real warnings.
void dropOffscreenWarnings(QtMsgType type, const QMessageLogContext& context,
                           const QString& message) {
    if (!message.startsWith("This plugin does not support"))
        testsOwnHandler(type, context, message);
}

} // namespace

Desk::Desk(Memory memory) {
    if (testsOwnHandler == nullptr)
        testsOwnHandler = qInstallMessageHandler(dropOffscreenWarnings);
    if (memory == Memory::Fresh) {
        QSettings().clear();
        QDir(store::pathOf({})).removeRecursively();
    }
    window = std::make_unique<MainWindow>();
    window->resize(1024, 600);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get()))
        throw std::runtime_error("The window did not open");
}

QList<QAction*> Desk::menuEntries() const {
    QList<QAction*> entries;
    for (const QAction* title : window->menuBar()->actions())
        entries += title->menu()->actions();
    entries.removeIf(
        [](const QAction* entry) { return entry->isSeparator() || entry->menu() != nullptr; });
    return entries;
}

void Desk::choose(const QString& action) const {
    auto& entry = find<QAction>(action);
    const QSignalSpy triggered(&entry, &QAction::triggered);
    for (QObject* owner : entry.associatedObjects()) {
        if (auto* menu = qobject_cast<QMenu*>(owner)) {
            // It may be another window's, or within a menu.
            if (auto* bar = qobject_cast<QMenuBar*>(menu->parent()))
                QTest::mouseClick(bar, Qt::LeftButton, {},
                                  bar->actionGeometry(menu->menuAction()).center());
            else
                menu->popup({});
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&entry).center());
            menu->close();
            break;
        }
    }
    QCoreApplication::processEvents();
    if (triggered.isEmpty())
        throw std::logic_error(action.toStdString() + " could not be chosen");
}

void Desk::press(const QStringList& keys) const {
    // With no window manager, nothing gives the focus back after a menu closes.
    QCoreApplication::processEvents();
    if (QGuiApplication::focusWindow() != window->windowHandle()) {
        window->activateWindow();
        QTRY_COMPARE(QGuiApplication::focusWindow(), window->windowHandle());
    }
    for (const QString& text : keys) {
        const QKeyCombination key = QKeySequence(text)[0];
        QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
    }
}

void Desk::click(const QString& button) const {
    // A button that has only just been shown has no size yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QAbstractButton* found : window->findChildren<QAbstractButton*>(button)) {
        if (found->isVisible()) {
            QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
            return;
        }
    }
    throw std::logic_error("No button shows called " + button.toStdString());
}

void Desk::select(const QString& box, const QString& text) const {
    auto& combo = find<QComboBox>(box);
    const int index = combo.findText(text, Qt::MatchContains);
    QVERIFY2(index >= 0, qPrintable(text));
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(index, 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

void Desk::choosePlayer(const QString& name) const {
    click("players");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    for (QAction* entry : menu->actions())
        if (entry->text() == name)
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    QVERIFY(game().isRunning());
    game().seek(0);
}

void Desk::chooseBoard(const QString& name) const {
    if (find<BoardView>("board").isVisible())
        click("boards");
    auto& tiles = find<QListWidget>("tiles");
    const QListWidgetItem* tile = tiles.findItems(name, Qt::MatchContains).value(0);
    QVERIFY2(tile != nullptr, qPrintable(name));
    QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.visualItemRect(tile).center());
}

void Desk::clickTile(Cell cell) const {
    QVERIFY(QTest::qWaitFor([this] { return !game().animator().isActive(); }));
    clickScene(static_cast<const puzzle::View&>(game().view()).pointOf(cell));
}

void Desk::clickScene(QPointF point, const QString& view) const {
    auto& board = find<BoardView>(view);
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      board.viewport()->mapTo(window.get(), board.mapFromScene(point)));
}

void Desk::enterId(const QString& id) const {
    press({"Ctrl+L"});
    QVERIFY(find<QLineEdit>("gameId").hasSelectedText());
    QTest::keyClicks(&find<QLineEdit>("gameId"), id);
    press({"Return"});
}

void Desk::setFastest() const {
    QTest::keyClick(&find<QSlider>("speed"), Qt::Key_End);
}

bool Desk::settle() const {
    return QTest::qWaitFor([this] { return !game().isRunning() && !game().isAnimating(); }, 60'000);
}

void Desk::answerQuestion(QMessageBox::StandardButton answer) const {
    onDialog<QMessageBox>(
        [answer](QMessageBox& box) { QTest::mouseClick(box.button(answer), Qt::LeftButton); });
}

void Desk::answerFileDialog(const QString& path) const {
    onDialog<QFileDialog>([path](QFileDialog& dialog) {
        // A file that is selected in the list would win over the name.
        for (QAbstractItemView* list : dialog.findChildren<QAbstractItemView*>())
            list->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void Desk::drop(const QString& path) const {
    dropFile(*window, {300, 300}, path);
}

void Desk::dropAndAllow(const QString& path) const {
    drop(path);
    if (platform::isWindows && notice().contains("cannot be confined"))
        click("offer");
}

void dropFile(const QWidget& window, QPoint at, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Older Qt takes only a QPoint here, and newer Qt wants a QPointF.
    const std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF> place = at;
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &drop);
}

} // namespace warren::test
