#include "platform/Desktop.h"

#include <QSettings>
#include <qt_windows.h>

#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <tuple>

namespace warren::platform {
namespace {

HANDLE handleOf(FILE* stream) {
    if (_fileno(stream) < 0)
        return nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime keeps a handle as a number.
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool leadsSomewhere(FILE* stream) {
    return GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

/// warren.exe has no console of its own, so it attaches to its parent's console, if any.
void useConsole() {
    const bool isRedirected = leadsSomewhere(stdout) && leadsSomewhere(stderr);
    const bool isAttached = !isRedirected && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    for (FILE* stream : {stdout, stderr}) {
        if (isAttached && !leadsSomewhere(stream))
            std::ignore = std::freopen("CONOUT$", "w+", stream);
        if (!leadsSomewhere(stream))
            continue;
        // Binary mode makes the output byte-identical to that on Linux.
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode) != FALSE)
            SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // Windows' C runtime would otherwise buffer stderr when it is a file or pipe.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != FALSE)
        std::atexit([] { SetConsoleOutputCP(usualCodePage); });
}

} // namespace

void prepare() {
    useConsole();
    // Child programs inherit this mode, so a crash ends them instead of opening a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
#ifdef __MINGW32__
    // MinGW frees a thread's variables before it runs their destructors, and Qt keeps such a
    // variable for compiled patterns.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    // A file, unlike the registry, can be kept when it is damaged, or copied to another computer.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    // Windows' own style ignores a dark palette.
    if (qEnvironmentVariableIsEmpty("QT_STYLE_OVERRIDE"))
        qputenv("QT_STYLE_OVERRIDE", "Fusion");
}

QStringList argumentsOf(int /*argc*/, char** /*argv*/) {
    // main()'s arguments are in the system's code page, which lacks most letters.
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int index = 1; index < count; ++index)
        arguments.append(QString::fromWCharArray(words[index]));
    LocalFree(words);
    return arguments;
}

bool hasDisplay() {
    return true;
}

bool hasErrorOutput() {
    return leadsSomewhere(stderr);
}

bool isTerminal(FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != FALSE &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace warren::platform
