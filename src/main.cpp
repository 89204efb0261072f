#include "cli/Cli.h"
#include "core/platform/Platform.h"
#include <QCoreApplication>
int main(int argc, char** argv) {
    warren::platform::prepare();
    QCoreApplication::setOrganizationName("warren");
    QCoreApplication::setApplicationName("warren");
    QCoreApplication app(argc, argv);
    return warren::cli::execute(app.arguments().mid(1));
}
