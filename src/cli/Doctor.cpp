#include "cli/Command.h"
#include "core/Text.h"
#include "programs/ToolchainCheck.h"

#include <QJsonArray>

namespace warren::cli {

void doctor(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(
        arguments, {},
        Text::tr(
            "Builds and plays a starter in each language, and says how programs are confined."),
        {Arguments::formatOption(formats), Arguments::unconfinedOption()});
    const bool isText = given.choice("format", formats) == "text";
    const platform::Sandbox* sandbox = platform::Sandbox::best();
    QJsonArray results;
    bool allWork = true;
    for (const LanguageSupport* language : languages()) {
        const LanguageSupport::Facts& facts = language->facts();
        const ToolchainCheck checkup = ToolchainCheck::of(
            facts.language, sandbox != nullptr && !given.has("unconfined"), Cancel());
        allWork = allWork && checkup.works;
        results.append(QJsonObject{
            {"language", facts.name}, {"works", checkup.works}, {"message", checkup.message}});
        if (isText)
            print(facts.title.leftJustified(8) +
                  (checkup.works ? Text::tr("works") : Text::tr("FAILS")) + "  " +
                  QString(checkup.message).replace('\n', '\n' + QString(15, ' ')) + '\n');
    }
    if (isText)
        print('\n' + describeConfinement() + '\n');
    else
        print(QJsonObject{
            {"languages", results},
            {"confinement", sandbox != nullptr ? QJsonValue(sandbox->name()) : QJsonValue()}});
    if (!allWork)
        throw Exit{1};
}

} // namespace warren::cli
