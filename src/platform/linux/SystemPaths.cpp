#include "platform/linux/SystemPaths.h"

#include <QDir>

namespace warren::platform {

const QStringList& linuxSystemPaths() {
    static const QStringList paths = [] {
        // Not all of /usr: people keep their own files in /usr/src and /usr/local/src.
        QStringList all{"/bin", "/sbin", "/etc/alternatives", "/etc/ld.so.cache"};
        for (const QString prefix : {"", "/usr", "/usr/local"})
            for (const char* name : {"/lib", "/lib32", "/lib64", "/libexec"})
                all.append(prefix + name);
        for (const QString prefix : {"/usr", "/usr/local"})
            for (const char* name : {"/bin", "/sbin", "/include", "/share"})
                all.append(prefix + name);
        for (const QString& name : QDir("/etc").entryList({"java*"}, QDir::Dirs))
            all.append("/etc/" + name);
        return all;
    }();
    return paths;
}

} // namespace warren::platform
