#include "programs/find/Project.h"

namespace warren {

Project::Project(const LanguageSupport& language, const LanguageSupport::ParsedFiles& units,
                 const Kit& kit)
    : language_(language), kit_(kit) {
    std::ranges::copy_if(units, std::back_inserter(units_),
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
           std::ranges::any_of(kit_.classNames, [&](const Kit::ClassNames& cast) {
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
        return std::ranges::any_of(type.bases,
                                   [this](const QString& base) { return isAssignments(base); }) ||
               std::ranges::any_of(
                   others, [&](const QString& name) { return unit.outline.words.contains(name); });
    };
    const auto isKits = [&](const Outline::Class& type) {
        return kit_.provided.contains(type.name) ||
               std::ranges::any_of(kit_.classNames, [&](const Kit::ClassNames& cast) {
                   return type.name == cast.base;
               });
    };
    const QList<Outline::Class>& classes = unit.outline.classes;
    return language_.facts().hasHandouts &&
           std::ranges::any_of(
               classes, [&](const Outline::Class& type) { return isKits(type) || isTied(type); });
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
        const Outline::Class* found = unit.outline.classNamed(name);
        if (found == nullptr && !uses)
            uses = usesOf(unit);
        for (std::size_t next = 0; found == nullptr && uses && next < uses->size(); ++next)
            found = (*uses)[next].unit->outline.classNamed(name);
        return found;
    };
    Lineage lineage{nullptr, type.methods};
    for (QStringList bases = type.bases;
         !bases.isEmpty() && lineage.ancestors.size() < mostAncestors;) {
        const QString base = bases.takeFirst();
        const auto cast = std::ranges::find(kit_.classNames, base, &Kit::ClassNames::base);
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
