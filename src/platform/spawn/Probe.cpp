#include "core/Text.h"
#include "platform/posix/PosixSandbox.h"

#include <QDir>
#include <QTemporaryFile>

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

// Warren cannot be tested on every Mac, so it tests the sandbox on each computer before it relies
// on that sandbox.
namespace warren::platform {
namespace {

/// A socket on this computer alone, for the probe to try to reach. It accepts nothing.
class Listener {
public:
    Listener() : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* const general = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (bind(socket_, general, size) == 0 && listen(socket_, 4) == 0 &&
            getsockname(socket_, general, &size) == 0)
            port_ = ntohs(address.sin_port);
    }
    ~Listener() { close(socket_); }
    Q_DISABLE_COPY_MOVE(Listener)

    /// Returns 0 if the socket could not be opened.
    int port() const { return port_; }

private:
    int socket_;
    int port_ = 0;
};

} // namespace

QList<const PosixSandbox*> candidateSandboxes() {
    return {&commandSandbox()};
}

QString obstacleTo(const PosixSandbox& sandbox) {
    if (QString obstacle = sandbox.obstacle(); !obstacle.isEmpty())
        return obstacle;
    QTemporaryFile outside(QDir::temp().absoluteFilePath("warren-probe-XXXXXX"));
    const Listener listener;
    const auto reachedWithin = [&](const Sandbox* around) {
        const QString script =
            R"(exec 2>/dev/null; (: <"$0") && printf "file "; (: <>"/dev/tcp/127.0.0.1/$1") && printf "socket "; printf end)";
        return TrialRun::of({"/bin/bash",
                             {"-c", script, outside.fileName(), QString::number(listener.port())},
                             "/usr/bin",
                             false,
                             {},
                             around})
            .printed;
    };
    // A probe that also fails outside the sandbox would prove nothing.
    const QString reached = outside.open() && reachedWithin(nullptr) == "file socket end"
                                ? reachedWithin(&sandbox)
                                : QString();
    return reached == "end" ? QString()
           : reached.contains("file")
               ? Text::tr("a test program in %1 could read a file outside it").arg(sandbox.name())
           : reached.contains("socket")
               ? Text::tr("a test program in %1 could open a socket").arg(sandbox.name())
               : Text::tr("Warren could not test %1 on this computer").arg(sandbox.name());
}

} // namespace warren::platform
