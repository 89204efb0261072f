#include "ui/class/StoredClass.h"

#include "core/InputError.h"
#include "core/Settings.h"
#include "ui/common/Store.h"

#include <QFileInfo>

namespace warren {

QString digestOfDownload(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    return store::digestOf((real.isEmpty() ? path : real).toUtf8());
}

std::optional<StoredClass> StoredClass::of(const QString& path) try {
    QVariantMap terms = settings::classTerms(digestOfDownload(path)).get();
    if (terms.isEmpty() && digestOfDownload(settings::classPath().get()) == digestOfDownload(path))
        for (const QString name : {"game", "batch", "points", "scale"})
            terms[name] = settings::oldClassTerm(name).get();
    const QStringList batch = terms["batch"].toStringList();
    Assignment old = Assignment::named(terms["game"].toString());
    old.size = parseSize(batch.value(0));
    old.games = wholeNumber(batch.value(1), 1, Batch::mostGames, {});
    if (const double points = terms["points"].toDouble(); points >= Assignment::leastPoints)
        old.marking.points = std::min(points, Assignment::mostPoints);
    old.marking.scale = static_cast<Marking::Scale>(
        std::clamp(terms["scale"].toInt(), 0, static_cast<int>(Marking::Scale::Efficiency)));
    old.check();
    return StoredClass{
        old, parseSeed(batch.value(2)), terms["layout"].toString(),
        std::clamp<qint64>(terms["budget"].toLongLong(), 0, Job::Running::mostBudget),
        settings::classChoices(store::digestOf(path.toUtf8())).get()};
} catch (const InputError&) {
    return std::nullopt;
}

void StoredClass::applyTo(Markbook& book) const {
    book.budget = budget;
    for (Student& student : book.students)
        student.judgement.file = files.value(student.name).toString();
}

} // namespace warren
