#include "platform/posix/ProcessInfo.h"

#include <QDir>

#include <ctime>
#include <unistd.h>

namespace warren::platform {
namespace {

QByteArray procFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

ProcessInfo ProcessInfo::of(pid_t process) {
    ProcessInfo info;
    const QString folder = "/proc/" + QString::number(process);
    info.memory =
        procFile(folder + "/statm").split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
    for (const QString& thread :
         QDir(folder + "/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QByteArray& child :
             procFile(folder + "/task/" + thread + "/children").split(' '))
            if (child.toInt() > 0)
                info.children.push_back(child.toInt());
        ++info.threadCount;
        info.threads.push_back(thread.toInt());
        const QByteArray status = procFile(folder + "/task/" + thread + "/stat");
        const QByteArray state = status.mid(status.lastIndexOf(')') + 2, 1);
        info.isAwake = info.isAwake || state == "R" || state == "D";
    }
    return info;
}

std::optional<double> ProcessInfo::cpuSecondsOf(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        return std::nullopt;
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

} // namespace warren::platform
