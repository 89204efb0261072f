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

} // namespace

TextFile::TextFile(QByteArray bytes) : bytes_(std::move(bytes)), text_(decodeText(bytes_)) {
    decodeExactly(bytes_, usualLegacy, &isUnicode_);
}

TextFile TextFile::with(const QString& text) const {
    const QString exact = withLineEndsOf(decodeExactly(bytes_, usualLegacy, nullptr), text);
    const auto marked = QStringConverter::encodingForData(bytes_);
    QStringEncoder encoder = marked ? QStringEncoder(*marked, QStringConverter::Flag::WriteBom)
                                    : QStringEncoder(QStringConverter::Utf8);
    TextFile same(isUnicode_ ? QByteArray(encoder(exact))
                             : usualLegacy.encode(exact).value_or(QByteArray()));
    return same.text() == text ? same : TextFile(exact.toUtf8());
}

QString unusedPath(const QString& path) {
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = path + QString::number(number);
    return unused;
}

QString keepCopyBeside(const QString& path, const QByteArray& bytes) {
    const QString copy = unusedPath(path + ".copy");
    writeFileAndFolder(copy, bytes);
    return QFileInfo(copy).fileName();
}

} // namespace warren
