#include "ui/class/StoredClass.h"

#include "core/Settings.h"
#include "games/Catalog.h"
#include "ui/common/Store.h"

#include <QFileInfo>

namespace warren {

std::optional<StoredClass> StoredClass::of(const QString& path) try {
    if (!settings::classMarking(digestOfDownload(path)).get().isEmpty())
        return std::nullopt;
    QVariantMap terms = settings::classTerms(digestOfDownload(path)).get();
    if (terms.isEmpty() && digestOfDownload(settings::classPath().get()) == digestOfDownload(path))
        for (const QString name : {"game", "batch", "points", "scale"})
            terms[name] = settings::oldClassTerm(name).get();
    const QStringList batch = terms["batch"].toStringList();
    Assignment old{PlayerTask{&catalog::game(terms["game"].toString()), parseSize(batch.value(0)),
                              wholeNumber(batch.value(1), 1, Batch::mostGames, {})}};
    if (const double points = terms["points"].toDouble(); points >= MarkScheme::leastPoints)
        old.scheme.points = std::min(points, MarkScheme::mostPoints);
    old.scheme.scale = static_cast<MarkScheme::Scale>(
        std::clamp(terms["scale"].toInt(), 0, static_cast<int>(MarkScheme::Scale::Efficiency)));
    // These terms were saved when nothing else was possible, and the class must keep its marks.
    old.scheme.sizePenalty = 0;
    if (old.scheme.scale == MarkScheme::Scale::Efficiency)
        old.scheme.fullMarksAt = 100;
    old.check();
    return StoredClass{old, parseSeed(batch.value(2)), terms["layout"].toString(),
                       std::clamp<qint64>(terms["budget"].toLongLong(), 0, Markbook::mostBudget),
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
