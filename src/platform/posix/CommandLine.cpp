#include "platform/Desktop.h"

#include <unistd.h>

namespace warren::platform {

QStringList argumentsOf(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));
    return arguments;
}

bool hasErrorOutput() {
    return true;
}

bool isTerminal(FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

} // namespace warren::platform
