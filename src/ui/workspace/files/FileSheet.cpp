#include "ui/workspace/files/FileSheet.h"

#include "core/InputError.h"
#include "programs/languages/Language.h"
#include "ui/common/Notice.h"

#include <QFileInfo>
#include <QPointer>
#include <QScopeGuard>

namespace warren {

FileSheet::FileSheet(QString name, const QString& path) : name_(std::move(name)), file_(path) {
    setLanguage(languageOfFile(path));
    setAccessibleName(name_);
    setPlainText(file_.saved());
    allowBreakpoints();

    pauseTimer_.setSingleShot(true);
    pauseTimer_.setInterval(300);
    connect(this, &QPlainTextEdit::textChanged, this, [this, before = text()]() mutable {
        // The highlighter emits this signal too, without changing the text.
        if (const QString now = text(); std::exchange(before, now) != now) {
            pauseTimer_.start();
            Q_EMIT edited();
        }
    });
    connect(&pauseTimer_, &QTimer::timeout, this, [this] {
        saveOrKeepDraft();
        Q_EMIT paused();
    });

    // Editors save in several steps, so the file is left to settle before it is read.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(200);
    // Only the folder above the file's folder is told when that folder is renamed.
    const QString folder = QFileInfo(path).path();
    for (const QString& watched : {path, folder, QFileInfo(folder).path()})
        if (QFileInfo::exists(watched))
            watcher_.addPath(watched);
    for (const auto changed :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, changed, &reloadTimer_, qOverload<>(&QTimer::start));
    connect(&reloadTimer_, &QTimer::timeout, this, &FileSheet::noticeOutsideChange);
    if (!QFileInfo::exists(path))
        reloadTimer_.start();

    // The draft is applied as an edit, so that Undo returns to the saved text.
    if (const auto unsaved = file_.restore())
        replaceText(*unsaved);
    showFileMessages();
}

void FileSheet::save() {
    // Another editor may have saved the file a moment ago, and the screen must show what will run.
    if (!isModified() && QFileInfo::exists(path()) && !file_.isAsLastSeen())
        reload();
    pauseTimer_.stop();
    const auto tell = qScopeGuard([this] {
        showFileMessages();
        Q_EMIT saveStateChanged();
    });
    file_.save(text());
    if (std::exchange(isGone_, false))
        watcher_.addPaths({path(), QFileInfo(path()).path()});
}

bool FileSheet::saveOrKeepDraft() {
    pauseTimer_.stop();
    try {
        if (file_.isAsLastSeen()) {
            save();
            return true;
        }
    } catch (const InputError&) {
        // The tab says that the text is not saved, and Run will say why.
    }
    Q_EMIT saveStateChanged();
    return Notice::of(this).attempt([this] { file_.keepDraft(text()); });
}

void FileSheet::noticeOutsideChange() {
    const bool wasGone = std::exchange(isGone_, !QFileInfo(path()).isFile());
    if (isGone_) {
        if (!wasGone)
            Q_EMIT gone();
        return;
    }
    // A file that was replaced, rather than rewritten, is no longer watched.
    watcher_.addPath(path());
    Notice::of(this).attempt([this] {
        if (!file_.noticeChange())
            return;
        if (!isModified()) {
            reload();
            return;
        }
        Notice::of(this).offer(
            tr("%1 was changed outside this window while you were typing here. To keep your own "
               "text, press F5. The text that you do not choose is kept as a copy.")
                .arg(name_),
            tr("Load the other text"), [sheet = QPointer(this)] {
                if (sheet != nullptr)
                    sheet->reload();
            });
    });
}

void FileSheet::reload() {
    file_.reload(text());
    replaceText(file_.saved());
    showFileMessages();
    Q_EMIT saveStateChanged();
    Q_EMIT reloaded();
}

void FileSheet::showFileMessages() {
    // Each message is queued because the rest of the current action could clear the banner.
    for (const QString& message : file_.takeMessages())
        QTimer::singleShot(0, this, [this, message] { Notice::of(this).add(message); });
}

} // namespace warren
