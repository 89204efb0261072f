#pragma once

#include "core/TextFile.h"
#include "ui/common/Draft.h"

#include <QStringList>

namespace warren {

/// A source file open in an editor, with its draft, which keeps edits that cannot be saved yet. If
/// a save would erase another program's change, that text is first copied beside the file, and
/// takeMessages() says so. Failures throw InputError and lose nothing.
class CodeFile {
public:
    /// A missing file is treated as empty, and save() creates it again.
    explicit CodeFile(QString path);

    const QString& path() const { return path_; }
    /// Returns the text as it was last loaded or saved.
    const QString& saved() const { return file_.text(); }
    /// Returns the last session's draft if it was based on the file's current contents. Any other
    /// draft is saved as a copy. Call this once, straight after construction.
    std::optional<QString> restore();

    /// Stores `text` as the draft, without touching the file.
    void keepDraft(const QString& text) const;
    void save(const QString& text);
    /// Returns whether save() would replace only what this object last loaded or saved.
    bool isAsLastSeen() const;
    /// Returns what the file would hold if `text` were saved.
    QByteArray bytesWith(const QString& text) const { return file_.with(text).bytes(); }

    /// Returns true, once for each change, if the file was changed outside this editor.
    bool noticeChange();
    /// Reads the file again. If `unsaved` has edits that would be lost, it is saved as a copy.
    void reload(const QString& unsaved);

    QStringList takeMessages() { return std::exchange(messages_, {}); }

private:
    QString name() const;
    QByteArray onDisk() const;
    QString keepCopyOf(const QString& text) const;

    QString path_;
    TextFile file_; ///< The contents as last loaded or saved.
    QByteArray noticed_;
    /// While the file is missing, this is the digest of the contents on which its draft is based.
    QString baseOfMissing_;
    Draft draft_;
    bool isOriginalKept_ = false;
    QStringList messages_;
};

} // namespace warren
