#include "classroom/gradebooks/Matching.h"

#include "core/Files.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace warren {
namespace {

/// Splits a name into case-folded words, without punctuation or Latin accents.
QStringList wordsOfName(const QString& name) {
    static const QRegularExpression accents(R"([\x{300}-\x{36F}'\x{2019}])");
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .remove(accents)
        .split(gap, Qt::SkipEmptyParts);
}

/// Returns the ways a file name may spell a student: "Lee, Ann" gives `annlee` and `leeann`.
QSet<QString> spellingsOf(const Gradebook::Entry& entry) {
    QSet<QString> spellings;
    QStringList words = wordsOfName(entry.name);
    for (qsizetype turn = 0; turn < words.size(); ++turn) {
        spellings.insert(words.join(QString()));
        words.append(words.takeFirst());
    }
    for (const QString& alias : entry.aliases)
        spellings << wordsOfName(alias).join(QString())
                  << wordsOfName(alias.section('@', 0, 0)).join(QString());
    spellings.remove(QString());
    return spellings;
}

} // namespace

QList<QList<int>> matchEntries(const Gradebook& book, const QList<StudentIdentity>& claims,
                               const QString& layout) {
    QHash<QString, QList<int>> byId;
    QHash<QString, QList<int>> byGroup;
    QHash<QString, QList<int>> bySpelling;
    for (int index = 0; index < book.entries.size(); ++index) {
        byId[book.entries[index].id].append(index);
        for (const QString& group : book.entries[index].groups)
            byGroup[group].append(index);
        for (const QString& spelling : spellingsOf(book.entries[index]))
            bySpelling[spelling].append(index);
    }
    // A non-Unicode gradebook decodes with U+FFFD for accented letters, so mangle names to match.
    static const QRegularExpression nonAscii(R"([^\x00-\x7F])");
    const bool lacksAccents = decodeBytes(book.sheet.bytes()).contains(QChar::ReplacementCharacter);
    const auto entriesOf = [&](StudentIdentity claim) -> QList<int> {
        if (lacksAccents)
            claim.name.replace(nonAscii, QChar(QChar::ReplacementCharacter));
        if (byId.contains(claim.chosenId))
            return byId[claim.chosenId];
        // Try the group's name first, because a group's ID may equal an unrelated student's ID.
        if (layout == book.layout)
            return byGroup.value(claim.name, byId.value(claim.userId));
        QList<int> fitting = bySpelling.value(wordsOfName(claim.name).join(QString()));
        // A login separates namesakes. A bare number is not trusted: it may be another system's ID.
        const QList<int> byLogin = bySpelling.value(wordsOfName(claim.userId).join(QString()));
        if (byLogin.size() == 1 &&
            (fitting.contains(byLogin[0]) || (fitting.isEmpty() && claim.userId.toLongLong() == 0)))
            fitting = byLogin;
        return fitting.size() == 1 ? fitting : QList<int>();
    };
    QList<QList<int>> matches;
    QHash<int, int> claimants;
    QHash<int, int> chosen;
    for (const StudentIdentity& claim : claims) {
        matches.append(entriesOf(claim));
        for (const int entry : std::as_const(matches.last()))
            ++(byId.contains(claim.chosenId) ? chosen : claimants)[entry];
    }
    for (qsizetype index = 0; index < claims.size(); ++index) {
        const bool isChosen = byId.contains(claims[index].chosenId);
        matches[index].removeIf([&](int entry) {
            return isChosen ? chosen[entry] > 1 : chosen[entry] + claimants[entry] > 1;
        });
    }
    return matches;
}

} // namespace warren
