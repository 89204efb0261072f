#include "classroom/gradebooks/Matching.h"

#include "core/Files.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace warren {
namespace {

const QRegularExpression& nonAscii() {
    static const QRegularExpression pattern(R"([^\x00-\x7F])");
    return pattern;
}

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

/// Finds a gradebook's entries from what a download says.
class EntryIndex {
public:
    explicit EntryIndex(const Gradebook& book)
        : book_(book),
          lacksAccents_(decodeBytes(book.sheet.bytes()).contains(QChar::ReplacementCharacter)) {
        for (int index = 0; index < book.entries.size(); ++index) {
            byId_[book.entries[index].id.toCaseFolded()].append(index);
            for (const QString& group : book.entries[index].groups)
                byGroup_[nameKey(group)][group].append(index);
            for (const QString& spelling : spellingsOf(book.entries[index]))
                bySpelling_[spelling].append(index);
        }
    }

    QList<int> withId(const QString& id) const { return byId_.value(id.toCaseFolded()); }

    /// Matches work from the gradebook's own system.
    QList<int> byIdOrGroup(const StudentIdentity& claim) const {
        QList<int> own = withId(claim.userId);
        for (const QString& id : claim.otherIds)
            own += withId(id);
        if (book_.anonymousName.isEmpty())
            return own;
        // The number on a Moodle group's work is the group's, and may be some student's as well.
        const QString key = nameKey(asInGradebook(claim.name));
        if (!own.isEmpty() && (key == nameKey(book_.anonymousName) ||
                               isNameOf(asInGradebook(claim.name), book_.entries[own[0]])))
            return own;
        const auto groups = byGroup_.value(key);
        return groups.size() == 1 ? groups.first() : QList<int>();
    }

    QList<int> byName(const StudentIdentity& claim) const {
        QList<int> fitting = bySpelling_.value(nameKey(asInGradebook(claim.name)));
        // A login separates namesakes. A bare number is not trusted: it may be another system's ID.
        const QList<int> byLogin = bySpelling_.value(nameKey(claim.userId));
        const bool isNumber = claim.userId.toLongLong() != 0;
        if (byLogin.size() == 1 &&
            (fitting.contains(byLogin[0]) || (fitting.isEmpty() && !isNumber)))
            fitting = byLogin;
        return fitting.size() == 1 ? fitting : QList<int>();
    }

private:
    /// A gradebook that is not Unicode has U+FFFD for each accented letter.
    QString asInGradebook(QString name) const {
        return lacksAccents_ ? name.replace(nonAscii(), QChar(QChar::ReplacementCharacter)) : name;
    }

    const Gradebook& book_;
    bool lacksAccents_;
    QHash<QString, QList<int>> byId_;
    QHash<QString, QMap<QString, QList<int>>> byGroup_; ///< By nameKey(), and then by exact name.
    QHash<QString, QList<int>> bySpelling_;
};

void addMembers(QList<QList<int>>& matches, const QList<StudentIdentity>& claims,
                const EntryIndex& index, const GroupNames& groups) {
    QSet<int> taken;
    QMultiHash<QString, qsizetype> byLabel;
    QMultiHash<QString, qsizetype> byKey;
    for (qsizetype claim = 0; claim < claims.size(); ++claim) {
        taken += QSet<int>(matches[claim].cbegin(), matches[claim].cend());
        byLabel.insert(claims[claim].label, claim);
        byKey.insert(nameKey(claims[claim].label), claim);
    }
    for (const auto& [id, group] : groups.toStdMap()) {
        const auto named =
            byLabel.contains(group) ? byLabel.values(group) : byKey.values(nameKey(group));
        for (const int entry : index.withId(id))
            if (!group.isEmpty() && named.size() == 1 && !taken.contains(entry))
                matches[named[0]].append(entry);
    }
}

} // namespace

QString nameKey(const QString& name) {
    // Moodle escapes an ampersand for HTML before it drops the characters that a file cannot have.
    return wordsOfName(QString(name).remove("amp;")).join(QString());
}

bool isNameOf(const QString& name, const Gradebook::Entry& entry) {
    const auto asciiOf = [](QString text) { return nameKey(text.remove(nonAscii())); };
    return spellingsOf(entry).contains(nameKey(name)) ||
           (!asciiOf(name).isEmpty() && asciiOf(name) == asciiOf(entry.name));
}

QList<QList<int>> matchEntries(const Gradebook& book, const QList<StudentIdentity>& claims,
                               const QString& layout, const GroupNames& groups) {
    const EntryIndex index(book);
    const bool sharesIds = layout == book.system.layout && book.system.sharesIds;
    QList<QList<int>> matches;
    QHash<int, int> claimants;
    QHash<int, int> chosen;
    for (const StudentIdentity& claim : claims) {
        const QList<int> picked = index.withId(claim.chosenId);
        matches.append(!picked.isEmpty() ? picked
                       : sharesIds       ? index.byIdOrGroup(claim)
                                         : index.byName(claim));
        for (const int entry : std::as_const(matches.last()))
            ++(picked.isEmpty() ? claimants : chosen)[entry];
    }
    for (qsizetype claim = 0; claim < claims.size(); ++claim) {
        const bool isChosen = !index.withId(claims[claim].chosenId).isEmpty();
        matches[claim].removeIf([&](int entry) {
            return isChosen ? chosen[entry] > 1 : chosen[entry] + claimants[entry] > 1;
        });
    }
    addMembers(matches, claims, index, groups);
    return matches;
}

} // namespace warren
