#include "cli/Command.h"
#include "core/Text.h"
#include "games/RecordFile.h"

namespace warren::cli {

void show(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(arguments, "RECORD",
                          Text::tr("Checks a saved game by the rules and prints it."),
                          {{"trace", Text::tr("Add the trace that was saved with it.")},
                           Arguments::formatOption(formats)});
    const QString format = given.choice("format", formats);
    printGame(recordfile::open(given.operand()).record(), format,
              given.has("trace") ? Tracing::On : Tracing::Off);
}

} // namespace warren::cli
