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
    tellWords();

    pause_.setSingleShot(true);
    pause_.setInterval(200);
    const auto soon = [this] {
        if (!pause_.isActive())
            pause_.start();
    };
    watcher_.addPaths({path, QFileInfo(path).path()});
    connect(this, &QPlainTextEdit::textChanged, this, soon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, soon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, soon);
    connect(&pause_, &QTimer::timeout, this, [this] {
        keepDraft();
        Notice::of(this).attempt([this] { noticeOutsideChange(); });
    });
}

void FileSheet::save() {
    if (!file_)
        return;
    const auto tell = qScopeGuard([this] { tellWords(); });
    file_->save(text());
}

bool FileSheet::keepDraft() {
    return !file_ || Notice::of(this).attempt([this] { file_->keepDraft(text()); });
}

void FileSheet::noticeOutsideChange() {
    if (!QFileInfo(file_->path()).isFile())
        return;
    watcher_.addPath(file_->path());
    // With unsaved text here, it is saving that keeps the other version as a copy.
    if (isModified() || !file_->noticeChange())
        return;
    file_->reload(text());
    replaceText(file_->saved());
    Q_EMIT reloaded();
}

void FileSheet::tellWords() {
    for (const QString& words : file_->takeWords())
        QTimer::singleShot(0, this, [this, words] { Notice::of(this).add(words); });
}

} // namespace warren
