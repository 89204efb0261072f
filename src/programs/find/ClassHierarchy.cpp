#include "programs/find/ClassHierarchy.h"

namespace warren {

ClassHierarchy::ClassHierarchy(const LanguageSupport& language,
                               const LanguageSupport::ParsedFiles& parsedFiles, const Kit& kit)
    : language_(language), kit_(kit), allFiles_(parsedFiles) {
    std::ranges::copy_if(parsedFiles, std::back_inserter(parsedFiles_),
                         [this](const ParsedFile* parsed) { return !isCopyOfGivenClass(*parsed); });
    QMultiHash<QString, QString> children;
    for (const ParsedFile* parsed : parsedFiles)
        for (const Outline::Class& type : parsed->outline.classes)
            for (const QString& base : type.bases)
                children.insert(base, type.name);
    QStringList names;
    for (const Kit::ClassNames& courseNames : kit.classNames)
        names.append(courseNames.base);
    while (!names.isEmpty()) {
        const QString name = names.takeLast();
        if (!mayDescend_.contains(name))
            names += children.values(*mayDescend_.insert(name));
    }
}

bool ClassHierarchy::isKitClass(const QString& name) const {
    return kit_.provided.contains(name) ||
           std::ranges::count(kit_.classNames, name, &Kit::ClassNames::base) > 0;
}

bool ClassHierarchy::isGivenClass(const QString& name) const {
    return isKitClass(name) ||
           std::ranges::count(kit_.classNames, name, &Kit::ClassNames::opponent) > 0;
}

bool ClassHierarchy::isCopyOfGivenClass(const ParsedFile& parsed) const {
    // A student may call a class of their own Room or Model. A copy of the assignment's class is
    // recognised by its references to the assignment's other classes.
    const auto isTied = [&](const Outline::Class& type) {
        QStringList others = kit_.withheld;
        for (const Kit::ClassNames& courseNames : kit_.classNames)
            others.append(courseNames.opponent);
        if (!others.removeAll(type.name))
            return false;
        return std::ranges::any_of(type.bases,
                                   [this](const QString& base) { return isGivenClass(base); }) ||
               std::ranges::any_of(others, [&](const QString& name) {
                   return parsed.outline.words.contains(name);
               });
    };
    return language_.facts().hasHandouts &&
           std::ranges::any_of(parsed.outline.classes, [&](const Outline::Class& type) {
               return isKitClass(type.name) || isTied(type);
           });
}

bool ClassHierarchy::extendsNamesake(const Lineage& lineage, const ParsedFile& parsed) const {
    const auto hasEntry = [this](const QSet<QString>& methods) {
        return methods.contains(kit_.entry) ||
               std::ranges::any_of(kit_.otherVersions, [&](const Kit::Hint& version) {
                   return methods.contains(version.pattern);
               });
    };
    if (lineage.courseNames == nullptr || hasEntry(lineage.methods))
        return false;
    const Outline::Class* base = parsed.outline.classNamed(lineage.courseNames->base);
    for (const ParsedFile* other : allFiles_)
        if (base == nullptr && other->outline.words.contains(lineage.courseNames->base) &&
            other->file.folder() == parsed.file.folder())
            base = other->outline.classNamed(lineage.courseNames->base);
    return base != nullptr && !hasEntry(base->methods);
}

ClassHierarchy::Uses ClassHierarchy::usesOf(const ParsedFile& parsed) const {
    Uses uses{language_.mainFor(parsed, parsedFiles_)};
    QSet<const ParsedFile*> parsedFiles{uses[0].parsed};
    QSet<QString> places{uses[0].place};
    for (std::size_t next = 0; next < uses.size(); ++next) {
        for (const LanguageSupport::Use& helper :
             language_.helpersOf(uses[next], uses, parsedFiles_)) {
            if (parsedFiles.contains(helper.parsed) || places.contains(helper.place))
                continue;
            parsedFiles.insert(helper.parsed);
            places.insert(helper.place);
            uses.push_back(helper);
        }
    }
    return uses;
}

ClassHierarchy::Lineage ClassHierarchy::lineageOf(const Outline::Class& type,
                                                  const ParsedFile& parsed) const {
    constexpr qsizetype mostAncestors = 100;
    std::optional<Uses> uses;
    const auto classNamed = [&](const QString& name) -> const Outline::Class* {
        const Outline::Class* found = parsed.outline.classNamed(name);
        if (found == nullptr && !uses)
            uses = usesOf(parsed);
        for (std::size_t next = 0; found == nullptr && uses && next < uses->size(); ++next)
            found = (*uses)[next].parsed->outline.classNamed(name);
        return found;
    };
    Lineage lineage{nullptr, type.methods};
    for (QStringList bases = type.bases;
         !bases.isEmpty() && lineage.ancestors.size() < mostAncestors;) {
        const QString base = bases.takeFirst();
        const auto courseNames = std::ranges::find(kit_.classNames, base, &Kit::ClassNames::base);
        if (courseNames != kit_.classNames.end()) {
            lineage.courseNames = &*courseNames;
        } else if (!lineage.ancestors.contains(base) && !isGivenClass(base)) {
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
