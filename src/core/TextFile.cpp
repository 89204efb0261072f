#include "core/TextFile.h"

#include "core/Files.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QStringEncoder>

namespace warren {
namespace {

/// Gives each line of `text` the end that it has in `old`, and a new line the commonest.
QString withLineEndsOf(const QString& old, const QString& text) {
    static const QRegularExpression line(R"(([^\r\n]*+)(\r\n|\r|\n))");
    QHash<QString, QStringList> ends;
    QMap<QString, int> counts{{"\n", 0}};
    for (const auto& match : line.globalMatch(old)) {
        ends[match.captured(1)].append(match.captured(2));
        ++counts[match.captured(2)];
    }
    const QString usual = std::max_element(counts.begin(), counts.end()).key();
    QStringList lines = text.split('\n');
    for (qsizetype index = 0; index + 1 < lines.size(); ++index) {
        const auto own = ends.find(lines[index]);
        lines[index] += own == ends.end() || own->isEmpty() ? usual : own->takeFirst();
    }
    return lines.join(QString());
}

/// Encodes `text` as UTF-8, but gives each undecodable line of `old` its own bytes back. In lines
/// that were edited, each undecodable phrase, or else word, gets its bytes back.
QByteArray withUndecodedBytesOf(const QByteArray& old, const QString& text) {
    static const QRegularExpression line("[^\r\n]+");
    static const QRegularExpression phrase(R"([\w\x80-\xFF][\w\x80-\xFF ]*)");
    static const QRegularExpression word(R"([\w\x80-\xFF]+)");
    // In Latin-1 each byte is one character, so the patterns work on bytes.
    QString unclaimed = QString::fromLatin1(old);
    QString bytes = QString::fromLatin1(text.toUtf8());
    for (const QRegularExpression& piece : {line, phrase, word}) {
        QHash<QByteArray, QList<QRegularExpressionMatch>> originals;
        for (const auto& match : piece.globalMatch(QString(unclaimed)))
            if (const QByteArray own = match.captured().toLatin1(); !own.isValidUtf8())
                originals[decodeBytes(own).toUtf8()].append(match);
        QString restored;
        qsizetype copied = 0;
        for (const auto& match : piece.globalMatch(bytes)) {
            const auto found = originals.find(match.captured().toLatin1());
            if (found == originals.end() || found->isEmpty())
                continue;
            const QRegularExpressionMatch original = found->takeFirst();
            restored += bytes.mid(copied, match.capturedStart() - copied) + original.captured();
            copied = match.capturedEnd();
            std::fill_n(unclaimed.begin() + original.capturedStart(), original.capturedLength(),
                        u' ');
        }
        bytes = restored + bytes.mid(copied);
    }
    return bytes.toLatin1();
}

} // namespace

TextFile::TextFile(QByteArray bytes) : bytes_(std::move(bytes)), text_(decodeText(bytes_)) {}

TextFile TextFile::with(const QString& text) const {
    const QString exact = withLineEndsOf(decodeBytes(bytes_), text);
    const auto marked = QStringConverter::encodingForData(bytes_);
    return TextFile(
        marked ? QByteArray(QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(exact))
               : withUndecodedBytesOf(bytes_, exact));
}

QString unusedPath(const QString& stem, const QString& suffix) {
    QString unused = stem + suffix;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = stem + QString::number(number) + suffix;
    return unused;
}

QString keepCopyBeside(const QString& path, const QByteArray& bytes) {
    const QString copy = unusedPath(path + ".copy");
    writeFileAndFolder(copy, bytes);
    return QFileInfo(copy).fileName();
}

} // namespace warren
