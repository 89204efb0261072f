#include "programs/find/ZipIndex.h"

#include <QtEndian>

namespace warren {
namespace {

/// One of a zip's fixed-size records. The sizes and offsets in this file are those of PKWARE's
/// format.
class ZipRecord {
public:
    ZipRecord(QIODevice& zip, qint64 position, qint64 size)
        : bytes_(position >= 0 && position < zip.size() && zip.seek(position) ? zip.read(size)
                                                                              : QByteArray()),
          isWhole_(bytes_.size() == size) {}

    bool has(const char* signature) const { return isWhole_ && bytes_.startsWith(signature); }
    /// Call this only after has() is true.
    template <typename Number>
    qint64 field(int offset) const {
        return qFromLittleEndian<Number>(bytes_.constData() + offset);
    }

private:
    QByteArray bytes_;
    bool isWhole_;
};

/// Returns whether the entries from `position` fill the index exactly, and each leads to a header
/// with the same name.
bool indexMatchesHeaders(QIODevice& zip, qint64 position, qint64 end) {
    constexpr qint64 entrySize = 46;
    constexpr qint64 headerSize = 30;
    constexpr qint64 pastFourGigabytes = 0xffff'ffff;
    while (position < end) {
        const ZipRecord entry(zip, position, entrySize);
        if (!entry.has("PK\1\2"))
            return false;
        const QByteArray name = zip.read(entry.field<quint16>(28)).replace('\\', '/');
        position += entrySize + name.size() + entry.field<quint16>(30) + entry.field<quint16>(32);
        if (entry.field<quint32>(42) == pastFourGigabytes)
            continue;
        const ZipRecord header(zip, entry.field<quint32>(42), headerSize);
        if (!header.has("PK\3\4") || zip.read(header.field<quint16>(26)).replace('\\', '/') != name)
            return false;
    }
    return position == end;
}

} // namespace

bool hasSoundZipIndex(QIODevice& zip) {
    constexpr qint64 endSize = 22;
    constexpr qint64 longestComment = 0xffff;
    constexpr qint64 locatorSize = 20;
    constexpr qint64 longEndSize = 56;
    const qint64 tail = std::max<qint64>(0, zip.size() - endSize - longestComment);
    const qint64 found = zip.seek(tail) ? zip.readAll().lastIndexOf("PK\5\6", -endSize) : -1;
    const ZipRecord end(zip, tail + found, endSize);
    if (found < 0 || !end.has("PK\5\6"))
        return false;
    const ZipRecord locator(zip, tail + found - locatorSize, locatorSize);
    if (!locator.has("PK\6\7"))
        return indexMatchesHeaders(zip, end.field<quint32>(16), tail + found);
    // A zip in the Zip64 format has a second end record, with longer numbers.
    const ZipRecord longEnd(zip, locator.field<qint64>(8), longEndSize);
    return longEnd.has("PK\6\6") &&
           indexMatchesHeaders(zip, longEnd.field<qint64>(48), locator.field<qint64>(8));
}

} // namespace warren
