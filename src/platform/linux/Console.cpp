#include "platform/Desktop.h"

#include <clocale>
#include <langinfo.h>

namespace warren::platform {

void prepare() {
    if (std::setlocale(LC_CTYPE, "") == nullptr || qstrcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        qputenv("LC_ALL", "C.UTF-8");
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace warren::platform
