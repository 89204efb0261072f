#include "cli/Cli.h"
#include "core/InputError.h"
#include "platform/Desktop.h"
#include "platform/System.h"
#include "ui/MainWindow.h"
#include "ui/common/MacKeys.h"

#include <QApplication>

namespace {

/// Explains a display that does not answer, before Qt would abort the process.
void reportBrokenDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                         const QString& /*message*/) {
    if (type == QtFatalMsg)
        std::_Exit(warren::cli::reportNoDisplay());
}

int showWindow(int argc, char** argv, const QStringList& arguments, bool isFromDesktop) {
    std::optional<warren::OpenRequest> opening;
    QString problem;
    try {
        if (!arguments.isEmpty())
            opening = warren::OpenRequest::of(arguments[0], warren::Cancel());
    } catch (const warren::InputError& error) {
        problem = error.message();
    }
    // Nobody sees standard error after a double click, so the window reports a bad file instead.
    if (!problem.isEmpty() && !isFromDesktop)
        return warren::cli::reportBadInput(problem);
    if (!warren::platform::hasDisplay()) {
        const auto* draft =
            opening ? std::get_if<warren::OpenRequest::Draft>(&opening->what) : nullptr;
        return draft != nullptr ? warren::cli::reportBadInput(draft->problem)
                                : warren::cli::reportNoDisplay();
    }

    const QtMessageHandler usual = qInstallMessageHandler(reportBrokenDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QGuiApplication::setDesktopFileName("org.warren.Warren");
    warren::MacKeys macKeys;
    if (warren::platform::isMac)
        QCoreApplication::installTranslator(&macKeys);
    warren::MainWindow window;
    window.show();
    if (!problem.isEmpty())
        window.report(problem);
    else if (opening)
        window.open(std::move(*opening));
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) try {
    warren::platform::prepare();
    QCoreApplication::setOrganizationName("warren");
    QCoreApplication::setApplicationName("warren");
    QCoreApplication::setApplicationVersion(WARREN_VERSION);
    QStringList arguments = warren::platform::argumentsOf(argc, argv);
    const bool isFromDesktop =
        arguments.removeOne("--from-desktop") || !warren::platform::hasErrorOutput();
    if (!warren::cli::wantsCommand(arguments))
        return showWindow(argc, argv, arguments, isFromDesktop);
    const QCoreApplication application(argc, argv);
    return warren::cli::execute(arguments);
} catch (const std::exception& error) {
    return warren::cli::reportBadInput(QString::fromUtf8(error.what()));
}
