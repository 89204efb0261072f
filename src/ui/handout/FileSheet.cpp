#include "ui/handout/FileSheet.h"

#include "ui/common/Notice.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace warren {

FileSheet::FileSheet(const SourceFile& source, const QString& path) : name_(source.path) {
    setLanguage(Language::Java);
    setAccessibleName(name_);
    if (path.isEmpty()) {
        setPlainText(source.text);
        setReadOnly(true);
        return;
    }
    file_ = std::make_unique<CodeFile>(path);
    setPlainText(file_->saved());
    if (const auto unsaved = file_->restore())
        replaceText(*unsaved);
    showFileMessages();

    syncTimer_.setSingleShot(true);
    syncTimer_.setInterval(200);
    const auto soon = [this] {
        if (!syncTimer_.isActive())
            syncTimer_.start();
    };
    watcher_.addPaths({path, QFileInfo(path).path()});
    connect(this, &QPlainTextEdit::textChanged, this, soon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, soon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, soon);
    connect(&syncTimer_, &QTimer::timeout, this, [this] {
        keepDraft();
        Notice::of(this).attempt([this] { noticeOutsideChange(); });
    });
}

void FileSheet::save() {
    if (!file_)
        return;
    const auto tell = qScopeGuard([this] { showFileMessages(); });
    file_->save(text());
}

bool FileSheet::keepDraft() {
    return !file_ || Notice::of(this).attempt([this] { file_->keepDraft(text()); });
}

void FileSheet::noticeOutsideChange() {
    if (!QFileInfo(file_->path()).isFile())
        return;
    watcher_.addPath(file_->path());
    // Unsaved text is not replaced. CodeFile::save() will keep the outside version as a copy.
    if (isModified() || !file_->noticeChange())
        return;
    file_->reload(text());
    replaceText(file_->saved());
    Q_EMIT reloaded();
}

void FileSheet::showFileMessages() {
    for (const QString& message : file_->takeMessages())
        QTimer::singleShot(0, this, [this, message] { Notice::of(this).add(message); });
}

} // namespace warren
