#include "core/Text.h"
#include "platform/Desktop.h"
#include "platform/Process.h"
#include "platform/Sandbox.h"

#include <stdexcept>

namespace warren::platform {

void prepare() {}

bool hasDisplay() {
    return true;
}

bool isTerminal(FILE* /*stream*/) {
    return false;
}

void watchDarkPreference(QObject* /*owner*/, const std::function<void(bool)>& /*tell*/) {}

void watchMotionPreference(QObject* /*owner*/, const std::function<void(bool)>& /*tell*/) {}

const Sandbox* Sandbox::best() {
    return nullptr;
}

QString Sandbox::whyNone() {
    return Text::tr("confinement needs Linux");
}

std::unique_ptr<Process> Process::start(const Launch& /*launch*/) {
    throw std::runtime_error(
        Text::tr("Warren runs players' programs only on Linux and Windows.").toStdString());
}

} // namespace warren::platform
