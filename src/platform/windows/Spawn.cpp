#include "platform/windows/Spawn.h"

#include "platform/windows/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <array>

namespace warren::platform {
namespace {

/// Quotes an argument so that the C runtime parses it back unchanged.
QString asArgument(QString text) {
    static const QRegularExpression quote(R"re((\\*)")re");
    static const QRegularExpression lastSlashes(R"((\\+)\z)");
    return '"' + text.replace(quote, R"(\1\1\")").replace(lastSlashes, R"(\1\1)") + '"';
}

QString environmentBlock(const Launch& launch, const QString& program, const QString& scratch) {
    const QString windows = qEnvironmentVariable("SystemRoot");
    // A toolchain's programs find their DLLs, and each other, by the PATH.
    QStringList folders{QFileInfo(program).path()};
    for (const QString& part : launch.visible)
        folders.append(plainPath(QFileInfo(part).isDir() ? part : QFileInfo(part).path()));
    folders << windows + "/System32" << windows;
    QStringList settings = launch.environment;
    settings << "PATH=" + QDir::toNativeSeparators(folders.join(';')) << "SystemRoot=" + windows
             << "ComSpec=" + windows + R"(\System32\cmd.exe)"
             << "WARREN_ARGUMENTS=" + launch.arguments.join('\t') << "LC_ALL=C"
             << "PYTHONHASHSEED=0"
             << "PYTHONUTF8=1";
    for (const char* name : {"TMPDIR=", "TMP=", "TEMP=", "USERPROFILE="})
        settings << name + plainPath(scratch);
    settings.sort(Qt::CaseInsensitive);
    return settings.join(QChar(0)) + QChar(0);
}

Handle inheritable(const QString& name, DWORD access) {
    SECURITY_ATTRIBUTES attributes{sizeof attributes, nullptr, TRUE};
    return opened(CreateFileW(qUtf16Printable(name), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              &attributes, OPEN_EXISTING, 0, nullptr));
}

} // namespace

Handle spawn(const Launch& launch, Job& job, const QString& output, const QString& scratch) {
    const QFileInfo file(QDir(launch.folder).absoluteFilePath(launch.program));
    const QString program = plainPath(file.path()) + '\\' + file.fileName() +
                            (QFileInfo::exists(file.filePath() + ".exe") ? ".exe" : "");
    QString command = asArgument(program);
    for (const QString& argument : launch.arguments)
        command += ' ' + asArgument(argument);

    const Handle nothing = inheritable("NUL", GENERIC_READ);
    const Handle printing = inheritable(output, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    // Other threads are starting programs too, and this one must not get their pipes.
    std::array<HANDLE, 2> inherited{nothing.get(), printing.get()};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) != FALSE);
    const auto tidy = qScopeGuard([&] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    require(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      inherited.data(), sizeof inherited, nullptr,
                                      nullptr) != FALSE);
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = nothing.get();
    startup.StartupInfo.hStdOutput = startup.StartupInfo.hStdError = printing.get();

    std::wstring line = command.toStdWString();
    std::wstring environment = environmentBlock(launch, program, scratch).toStdWString();
    const std::wstring folder = plainPath(QDir(launch.folder).absolutePath()).toStdWString();
    const std::wstring application = program.toStdWString();
    PROCESS_INFORMATION started{};
    require(CreateProcessW(application.c_str(), line.data(), nullptr, nullptr, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                               EXTENDED_STARTUPINFO_PRESENT,
                           environment.data(), folder.c_str(), &startup.StartupInfo,
                           &started) != FALSE);
    Handle process(started.hProcess);
    const Handle thread(started.hThread);
    auto abandon = qScopeGuard([&] { TerminateProcess(started.hProcess, Job::killedStatus); });
    require(job.add(process.get()));
    abandon.dismiss();
    ResumeThread(thread.get());
    return process;
}

} // namespace warren::platform
