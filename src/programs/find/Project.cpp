#include "programs/find/Project.h"

namespace warren {

Project::Project(const LanguageSupport& language, const LanguageSupport::ParsedFiles& units,
                 const Kit& kit)
    : language_(language), kit_(kit) {
    std::copy_if(units.begin(), units.end(), std::back_inserter(units_),
                 [this](const ParsedFile* unit) { return !isAssignmentsCopy(*unit); });
    QMultiHash<QString, QString> children;
    for (const ParsedFile* unit : units)
        for (const Outline::Class& type : unit->outline.classes)
            for (const QString& base : type.bases)
                children.insert(base, type.name);
    QStringList names;
    for (const Kit::ClassNames& cast : kit.classNames)
        names.append(cast.base);
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        if (!mayDescend_.contains(name))
            names += children.values(*mayDescend_.insert(name));
    }
}

bool Project::isAssignments(const QString& name) const {
    return kit_.provided.contains(name) ||
           std::any_of(kit_.classNames.begin(), kit_.classNames.end(),
                       [&](const Kit::ClassNames& cast) {
                           return name == cast.base || name == cast.opponent;
                       });
}

bool Project::isAssignmentsCopy(const ParsedFile& unit) const {
    // A student may call a class of their own Room or Model. A copy of the assignment's class is
    // recognised by its references to the assignment's other classes.
    const auto isTied = [&](const Outline::Class& type) {
        QStringList others = kit_.withheld;
        for (const Kit::ClassNames& cast : kit_.classNames)
            others.append(cast.opponent);
        if (!others.removeAll(type.name))
            return false;
        return std::any_of(type.bases.begin(), type.bases.end(),
                           [this](const QString& base) { return isAssignments(base); }) ||
               std::any_of(others.begin(), others.end(),
                           [&](const QString& name) { return unit.outline.words.contains(name); });
    };
    const auto isKits = [&](const Outline::Class& type) {
        return kit_.provided.contains(type.name) ||
               std::any_of(kit_.classNames.begin(), kit_.classNames.end(),
                           [&](const Kit::ClassNames& cast) { return type.name == cast.base; });
    };
    const QList<Outline::Class>& classes = unit.outline.classes;
    return language_.facts().hasHandouts &&
           std::any_of(classes.begin(), classes.end(),
                       [&](const Outline::Class& type) { return isKits(type) || isTied(type); });
}

Project::Uses Project::usesOf(const ParsedFile& unit) const {
    Uses uses{language_.mainFor(unit, units_)};
    QSet<const ParsedFile*> units{uses[0].unit};
    QSet<QString> places{uses[0].place};
    for (std::size_t next = 0; next < uses.size(); ++next) {
        for (const LanguageSupport::Use& helper : language_.helpersOf(uses[next], uses, units_)) {
            if (units.contains(helper.unit) || places.contains(helper.place))
                continue;
            units.insert(helper.unit);
            places.insert(helper.place);
            uses.push_back(helper);
        }
    }
    return uses;
}

Project::Lineage Project::lineageOf(const Outline::Class& type, const ParsedFile& unit) const {
    constexpr qsizetype mostAncestors = 100;
    std::optional<Uses> uses;
    const auto classNamed = [&](const QString& name) -> const Outline::Class* {
        const auto in = [&](const ParsedFile& where) -> const Outline::Class* {
            const auto& classes = where.outline.classes;
            const auto found =
                std::find_if(classes.begin(), classes.end(),
                             [&](const Outline::Class& one) { return one.name == name; });
            return found == classes.end() ? nullptr : &*found;
        };
        const Outline::Class* found = in(unit);
        if (found == nullptr && !uses)
            uses = usesOf(unit);
        for (std::size_t next = 0; found == nullptr && uses && next < uses->size(); ++next)
            found = in(*(*uses)[next].unit);
        return found;
    };
    Lineage lineage{nullptr, type.methods};
    for (QStringList bases = type.bases;
         !bases.isEmpty() && lineage.ancestors.size() < mostAncestors;) {
        const QString base = bases.takeFirst();
        const auto cast =
            std::find_if(kit_.classNames.begin(), kit_.classNames.end(),
                         [&](const Kit::ClassNames& one) { return one.base == base; });
        if (cast != kit_.classNames.end()) {
            lineage.cast = &*cast;
        } else if (!lineage.ancestors.contains(base) && !isAssignments(base)) {
            const Outline::Class* parent = mayDescend_.contains(base) ? classNamed(base) : nullptr;
            lineage.ancestors.insert(base);
            lineage.hasUnknownBase = lineage.hasUnknownBase || parent == nullptr;
            if (parent != nullptr) {
                lineage.methods += parent->methods;
                bases += parent->bases;
            }
        }
    }
    return lineage;
}

} // namespace warren
