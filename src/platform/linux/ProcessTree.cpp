#include "platform/linux/ProcessTree.h"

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

Process::Usage ProcessTree::scan() {
    constexpr int mostThreadsToCount = 512;
    Process::Usage usage;
    std::vector<pid_t> found{root_};
    processes_.clear();
    threads_.clear();
    for (std::size_t next = 0; next < found.size() && usage.threads < mostThreadsToCount; ++next) {
        const pid_t process = found[next];
        const QString folder = "/proc/" + QString::number(process);
        const QStringList threads =
            QDir(folder + "/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QString& thread : threads)
            for (const QByteArray& child :
                 procFile(folder + "/task/" + thread + "/children").split(' '))
                if (child.toInt() > 0)
                    found.push_back(child.toInt());
        if (next < uncounted_)
            continue;
        processes_.push_back(process);
        cpuOfLiving_.try_emplace(process, 0);
        usage.memory +=
            procFile(folder + "/statm").split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
        for (const QString& thread : threads) {
            ++usage.threads;
            threads_.push_back(thread.toInt());
            const QByteArray status = procFile(folder + "/task/" + thread + "/stat");
            const QByteArray state = status.mid(status.lastIndexOf(')') + 2, 1);
            usage.isAwake = usage.isAwake || state == "R" || state == "D";
        }
    }
    usage.cpuSeconds = cpuSeconds();
    return usage;
}

double ProcessTree::cpuSeconds() {
    double living = 0;
    for (auto entry = cpuOfLiving_.begin(); entry != cpuOfLiving_.end();) {
        clockid_t clock{};
        timespec time{};
        if (clock_getcpuclockid(entry->first, &clock) == 0 && clock_gettime(clock, &time) == 0) {
            entry->second =
                static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
            living += entry->second;
            ++entry;
        } else {
            cpuOfEnded_ += entry->second;
            entry = cpuOfLiving_.erase(entry);
        }
    }
    return living + cpuOfEnded_;
}

} // namespace warren::platform
