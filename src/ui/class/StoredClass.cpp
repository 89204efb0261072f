#include "ui/class/StoredClass.h"

#include "core/Settings.h"
#include "ui/common/Store.h"

#include <QFileInfo>

namespace warren {
namespace {

Setting<QVariantMap> termsFor(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    return settings::classTerms(store::digestOf((real.isEmpty() ? path : real).toUtf8()));
}

Setting<QVariantMap> choicesFor(const QString& path) {
    return settings::classChoices(store::digestOf(path.toUtf8()));
}

void adoptOldTerms() {
    QVariantMap old;
    for (const QString name : {"game", "batch", "points", "scale"}) {
        if (const QVariant value = settings::oldClassTerm(name).get(); value.isValid())
            old[name] = value;
        settings::oldClassTerm(name).forget();
    }
    if (old.contains("batch"))
        termsFor(settings::classPath().get()).set(old);
}

} // namespace

std::optional<StoredClass> StoredClass::of(const QString& path) {
    adoptOldTerms();
    const QVariantMap terms = termsFor(path).get();
    if (terms.isEmpty())
        return std::nullopt;
    return StoredClass{terms["game"].toString(),
                       terms["batch"].toStringList(),
                       {terms.value("points", Marking().points).toDouble(),
                        static_cast<Marking::Scale>(terms["scale"].toInt())},
                       terms["layout"].toString(),
                       terms["budget"].toLongLong()};
}

void StoredClass::save(const QString& path) const {
    adoptOldTerms();
    settings::classPath().set(path);
    termsFor(path).set({{"game", game},
                        {"batch", batch},
                        {"points", marking.points},
                        {"scale", static_cast<int>(marking.scale)},
                        {"layout", layout},
                        {"budget", budget}});
}

QMap<QString, QString> StoredClass::choices(const QString& path) {
    QMap<QString, QString> chosen;
    for (const auto& [student, file] : choicesFor(path).get().toStdMap())
        chosen[student] = file.toString();
    return chosen;
}

void StoredClass::choose(const QString& path, const QString& student, const QString& file) {
    QVariantMap chosen = choicesFor(path).get();
    chosen[student] = file;
    choicesFor(path).set(chosen);
}

} // namespace warren
