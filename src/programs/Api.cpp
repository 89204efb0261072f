#include "programs/Api.h"

#include "games/Catalog.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warren {

QList<ApiEntry> apiFor(const GameType& game, Language language) {
    const LanguageSupport& support = supportFor(language);
    for (const GameType* relative : catalog::familyOf(game)) {
        const Kit& kit = relative->info().kit;
        if (!support.has(kit))
            continue;
        // For each language, an entry has its "Owner.name", its signature and its example.
        const QString text = resourceText("kits/api/" + kit.name + ".json");
        QList<ApiEntry> entries;
        for (const QJsonValue entry : QJsonDocument::fromJson(text.toUtf8()).array())
            if (const QJsonValue spelt = entry[support.facts().name]; spelt.isArray())
                entries.append({spelt[0].toString().section('.', 0, -2),
                                spelt[0].toString().section('.', -1), spelt[1].toString(),
                                entry["help"].toString(), spelt[2].toString()});
        return entries;
    }
    return {};
}

} // namespace warren
