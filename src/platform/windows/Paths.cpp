#include "platform/windows/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <qt_windows.h>

#include <array>

namespace warren::platform {
namespace {

constexpr QLatin1String exactMark(R"(\\?\)");
constexpr QLatin1String serverMark(R"(\\)");

} // namespace

QString exactPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(path));
    return exactMark + (native.startsWith(serverMark) ? "UNC" + native.mid(1) : native);
}

QString plainPath(const QString& path) {
    static const QRegularExpression plain("^[ -~]{0,160}$");
    QString native = QDir::toNativeSeparators(QDir::cleanPath(path));
    if (native.contains(plain) || native.startsWith(serverMark))
        return native;
    std::array<wchar_t, MAX_PATH> brief{};
    const DWORD length =
        GetShortPathNameW(qUtf16Printable(exactPath(path)), brief.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH
               ? QString::fromWCharArray(brief.data()).mid(exactMark.size())
               : native;
}

} // namespace warren::platform
