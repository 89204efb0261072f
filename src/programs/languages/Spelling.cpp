#include "programs/languages/Spelling.h"

#include "core/Text.h"

#include <QRegularExpression>
#include <numeric>

namespace warren {
namespace {

/// Returns the Levenshtein distance, ignoring case.
int editsBetween(const QString& from, const QString& to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype at = 0; at < to.size(); ++at) {
            const int changed = diagonal + (letter.toLower() == to[at].toLower() ? 0 : 1);
            diagonal =
                std::exchange(row[at + 1], std::min({changed, row[at] + 1, row[at + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString lineOf(const QString& text, int line) {
    return line > 0 ? text.section('\n', line - 1, line - 1) : QString();
}

bool isNearMiss(const QString& typed, const QString& meant) {
    constexpr qsizetype longestName = 60;
    const int most = static_cast<int>(std::min<qsizetype>(2, (typed.size() - 1) / 2));
    return typed != meant && typed.size() <= longestName &&
           std::abs(typed.size() - meant.size()) <= most && editsBetween(typed, meant) <= most;
}

QString nearestName(const QString& typed, const Recipe& recipe) {
    QStringList names;
    for (auto file = recipe.files.begin(); file != recipe.files.end(); ++file) {
        // The kit's internal files are in subfolders, or have Warren in their names.
        const bool isApi = file.key().count('/') == 1 && !file.key().contains("Warren");
        if (isApi || file.key().startsWith("src/"))
            names += Outline(*file, recipe.language).words.values();
    }
    names.removeIf([&](const QString& name) { return !isNearMiss(typed, name); });
    const auto nearest = std::ranges::min_element(
        names, {}, [&](const QString& name) { return std::pair(editsBetween(typed, name), name); });
    return nearest == names.end() ? QString() : *nearest;
}

std::optional<SourceNote> strayCharacter(const QString& text, int line, Language language) {
    static const QRegularExpression stray(
        R"(((?:(?![\x00-\x7F])[\p{Z}\p{Cf}])+)|([\x{2018}-\x{201F}])|([\x{2010}-\x{2015}\x{2212}]))");
    if (!lineOf(text, line).contains(stray))
        return std::nullopt;
    const qsizetype start = line > 1 ? text.section('\n', 0, line - 2).size() + 1 : 0;
    const auto match =
        stray.match(Outline(text, language).code.mid(start, lineOf(text, line).size()));
    if (!match.hasMatch())
        return std::nullopt;
    SourceNote note({}, {{}, line}, static_cast<int>(match.capturedStart() + 1),
                    static_cast<int>(match.capturedLength()));
    note.advice =
        match.hasCaptured(2)   ? Text::tr("This is a curly quote, as word processors make: type a "
                                            "straight one in its place.")
        : match.hasCaptured(3) ? Text::tr("This is a dash, as word processors make: type a minus "
                                          "sign in its place.")
        : match.captured().startsWith(QChar::Nbsp)
            ? Text::tr("There is an invisible no-break space here, as in code copied from a web "
                       "page: delete it, and type an ordinary space.")
            : Text::tr("There is an invisible character here, as in code copied from a web page: "
                       "delete the marked gap, and type it again.");
    return note;
}

} // namespace warren
