#include "ui/workspace/files/CodeFile.h"

#include "core/Text.h"
#include "programs/languages/Source.h"
#include "ui/common/Store.h"

#include <QFileInfo>

namespace warren {

CodeFile::CodeFile(QString path)
    : path_(std::move(path)), file_(onDisk()), noticed_(file_.bytes()), draft_(path_) {}

QString CodeFile::name() const {
    return QFileInfo(path_).fileName();
}

QByteArray CodeFile::onDisk() const {
    return QFileInfo::exists(path_) ? readFile(path_, sourceFileLimit) : QByteArray();
}

QString CodeFile::keepCopyOf(const QString& text) const {
    return keepCopyBeside(path_, bytesWith(text));
}

std::optional<QString> CodeFile::restore() {
    const auto own = draft_.load();
    const QFileInfo file(path_);
    const bool isCurrent =
        own &&
        (!file.exists() || (own->base.isEmpty() ? file.lastModified() <= own->time
                                                : own->base == store::digestOf(file_.bytes())));
    if (own && !file.exists())
        baseOfMissing_ = own->base;
    if (own && !isCurrent) {
        if (own->text != saved())
            messages_ << Text::tr("%1 has changed since you last typed in it here, so this is its "
                                  "newer text. What you had not saved is kept beside it as %2.")
                             .arg(name(), keepCopyOf(own->text));
        draft_.drop();
    }
    Draft::collectOrphans(path_, [&](const QString& left) {
        if (left != saved() && !(isCurrent && left == own->text))
            messages_ << Text::tr(
                             "Another window left unsaved text for %1. It is kept beside it as %2.")
                             .arg(name(), keepCopyOf(left));
    });
    return isCurrent ? std::optional(own->text) : std::nullopt;
}

void CodeFile::keepDraft(const QString& text) const {
    if (text == saved())
        draft_.drop();
    else
        draft_.save(text, file_.bytes().isEmpty() && !baseOfMissing_.isEmpty()
                              ? baseOfMissing_
                              : store::digestOf(file_.bytes()));
}

void CodeFile::save(const QString& text) {
    const bool exists = QFileInfo::exists(path_);
    if (text == saved() && exists) {
        draft_.drop();
        return;
    }
    const QByteArray there = onDisk();
    const TextFile next = file_.with(text);
    if (exists && there != file_.bytes() && there != next.bytes()) {
        messages_
            << Text::tr(
                   "%1 had been changed outside this window. That version is kept beside it as %2.")
                   .arg(name(), keepCopyBeside(path_, there));
    } else if (!file_.isUnicode() && !isOriginalKept_) {
        messages_ << Text::tr("%1 was not saved as Unicode, so Warren cannot show its accented "
                              "or non-Latin letters. The original is kept beside it as %2.")
                         .arg(name(), keepCopyBeside(path_, file_.bytes()));
        isOriginalKept_ = true;
    }
    writeFileAndFolder(path_, next.bytes());
    file_ = next;
    noticed_ = next.bytes();
    draft_.drop();
}

bool CodeFile::isAsLastSeen() const {
    return QFileInfo::exists(path_) && onDisk() == file_.bytes();
}

bool CodeFile::noticeChange() {
    const QByteArray there = onDisk();
    return std::exchange(noticed_, there) != there && there != file_.bytes();
}

void CodeFile::reload(const QString& unsaved) {
    const TextFile there(onDisk());
    if (unsaved != saved() && unsaved != there.text())
        messages_ << Text::tr("What you had not saved is kept beside %1 as %2.")
                         .arg(name(), keepCopyOf(unsaved));
    file_ = there;
    noticed_ = there.bytes();
    draft_.drop();
}

} // namespace warren
