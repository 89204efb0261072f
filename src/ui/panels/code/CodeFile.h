#pragma once

#include "core/TextFile.h"
#include "ui/common/Draft.h"

#include <QStringList>

namespace warren {

/// The file in the editor, and its draft. No text is ever replaced without a copy beside the file
/// and a sentence in takeWords(). Whatever fails throws InputError, and then nothing is lost.
class CodeFile {
public:
    /// A file that has gone is taken as empty, and saving makes it again.
    explicit CodeFile(QString path);

    const QString& path() const { return path_; }
    /// The text that the editor's is compared with.
    const QString& saved() const { return file_.text(); }
    /// The unsaved text from last time, if it was typed over the file as it is now. Any other is
    /// kept as a copy. Call it once, first.
    std::optional<QString> restore();

    void keepDraft(const QString& text) const;
    void save(const QString& text);
    /// Makes this file `text`, with the encoding and line ends of `other`, whose draft is dropped.
    void saveFrom(const CodeFile& other, const QString& text);

    /// Whether someone else has changed it, which is reported once for each change.
    bool noticeChange();
    /// Takes up the text that is on the disk, keeping `unsaved` if that is not saved().
    void reload(const QString& unsaved);

    QStringList takeWords() { return std::exchange(words_, {}); }

private:
    QString name() const;
    QByteArray onDisk() const;
    QString keepCopyOf(const QString& text) const;

    QString path_;
    TextFile file_; ///< As it was when the editor took its text.
    QByteArray noticed_;
    Draft draft_;
    bool isOriginalKept_ = false;
    QStringList words_;
};

} // namespace warren
