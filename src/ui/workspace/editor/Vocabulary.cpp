#include "ui/workspace/editor/Vocabulary.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace warren {
namespace {

QString firstCapture(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption)
        .match(text)
        .captured(1);
}

/// Guesses which of the API's classes an expression has, from declarations and assignments.
class TypeGuesser {
public:
    TypeGuesser(const QString& code, const Vocabulary& api) : code_(code), api_(api) {
        for (const ApiEntry& entry : api)
            owners_.append(entry.owner);
        owners_.removeDuplicates();
        owners_.removeAll(QString());
        anyOwner_ = '(' + owners_.join('|') + ')';
    }

    const QStringList& owners() const { return owners_; }

    /// Returns the last variable or function name in the expression that ends at `end`.
    QString nameEndingAt(qsizetype end) const {
        for (int depth = 0; end > 0 && (depth > 0 || code_[end - 1] == ')'); --end)
            depth += code_[end - 1] == ')' ? 1 : code_[end - 1] == '(' ? -1 : 0;
        return wordBefore(code_, end);
    }

    /// Returns the class of `name`, or an empty string if it is unknown.
    QString typeOf(QString name) const {
        constexpr int mostAssignments = 4;
        for (int hop = 0; hop < mostAssignments && !name.isEmpty() && !owners_.isEmpty(); ++hop) {
            if (QString type = statedTypeOf(name); !type.isEmpty())
                return type;
            name = firstCapture(
                code_,
                "\\b" + name + R"(\s*(?:=(?!=)|\bin\b|:(?!:))[ \t]*(?:\w+(?:\.|::|->))*(\w+))");
        }
        return {};
    }

private:
    QString statedTypeOf(const QString& name) const {
        if (owners_.contains(name))
            return name;
        for (const QString& declared :
             {"\\b" + anyOwner_ + "[ \\t&*]+" + name + "\\b",
              "\\b" + name + R"( *: *(?:Optional\[)?)" + anyOwner_ + "\\b"})
            if (QString type = firstCapture(code_, declared); !type.isEmpty())
                return type;
        for (const ApiEntry& entry : api_)
            if (entry.name == name)
                return firstCapture(entry.signature.section('(', 0, 0) + ' ' +
                                        entry.signature.section(')', 1),
                                    "\\b" + anyOwner_ + "\\b");
        return name == "self" || name == "this" ? owners_.front() : QString();
    }

    const QString& code_;
    const Vocabulary& api_;
    QStringList owners_;
    QString anyOwner_;
};

/// Returns the prefix that the entry needs, such as "Direction." or "self.", from its example.
QString qualifierOf(const ApiEntry& entry) {
    return firstCapture(entry.example, R"((?<![\w.])((?:[\w:]*)" + entry.owner +
                                           R"(|self)(?:\.|::)))" + entry.name + "\\b");
}

Suggestion suggestionOf(const ApiEntry& entry, const QString& qualifier) {
    static const QRegularExpression noArguments(R"(\((self)?\))");
    return {entry.name, qualifier + entry.name + (entry.isCall() ? "()" : ""), entry.signature,
            entry.help, entry.isCall() && !entry.signature.contains(noArguments)};
}

/// Suggests the names in `code` that follow the pattern `lead`, except the name being typed.
QList<Suggestion> ownNames(const QString& code, qsizetype typedAt, const QString& typed,
                           const QString& lead) {
    const QRegularExpression name(lead + "((?i)" + typed + "\\w*)",
                                  QRegularExpression::UseUnicodePropertiesOption);
    QList<Suggestion> names;
    QSet<QString> seen;
    for (const auto& match : name.globalMatch(code)) {
        const QString found = match.captured(1);
        const qsizetype at = match.capturedStart(1);
        if (at == typedAt || found.isEmpty() || found[0].isDigit() || seen.contains(found))
            continue;
        seen.insert(found);
        const qsizetype start = code.lastIndexOf('\n', at) + 1;
        names.append({found, found, found,
                      Text::tr("Line %1: %2")
                          .arg(QStringView(code).left(at).count('\n') + 1)
                          .arg(code.mid(start, code.indexOf('\n', at) - start).simplified())});
    }
    return names;
}

} // namespace

QString wordBefore(const QString& code, qsizetype position) {
    qsizetype start = position;
    while (start > 0 && (code[start - 1].isLetterOrNumber() || code[start - 1] == '_'))
        --start;
    return code.mid(start, position - start);
}

QList<Suggestion> suggestionsAt(const QString& code, qsizetype position, Language language,
                                const Vocabulary& api) {
    const QString typed = wordBefore(code, position);
    const qsizetype start = position - typed.size();
    const QString dot = firstCapture(code.left(start).right(2), R"((\.|::|->)$)");
    const TypeGuesser guesser(code, api);
    const QString receiver = dot.isEmpty() ? QString() : guesser.nameEndingAt(start - dot.size());
    const QString type = guesser.typeOf(receiver);
    const QString base = guesser.owners().value(0);
    if (!typed.isEmpty() && typed[0].isDigit())
        return {};

    QList<Suggestion> all;
    for (const ApiEntry& entry : api) {
        const QString qualifier = qualifierOf(entry);
        const bool isStatic = qualifier.contains(entry.owner);
        if (dot.isEmpty() && (entry.owner == base || isStatic))
            all.append(suggestionOf(entry, qualifier));
        else if (!dot.isEmpty() &&
                 (type.isEmpty() ? !typed.isEmpty() && !isStatic
                                 : entry.owner == type && isStatic == (receiver == type)))
            all.append(suggestionOf(entry, {}));
    }
    if (dot.isEmpty()) {
        for (const QString& owner : guesser.owners())
            all.append({owner, owner, owner,
                        Text::tr("A class of the game. The API tab lists what it has.")});
        for (const QString& keyword : supportFor(language).facts().keywords.split(' '))
            all.append({keyword, keyword, keyword,
                        Text::tr("A word of %1.").arg(supportFor(language).facts().title)});
        all += ownNames(code, start, typed, R"((?<![\w.]))");
    } else if (type == base && receiver != base && !type.isEmpty()) {
        all +=
            ownNames(code, start, typed,
                     supportFor(language).facts().hasHashComments ? R"((?:\bself\.|\bdef (?!__)))"
                                                                  : R"(\bthis(?:\.|->))");
    } else if (type.isEmpty() && !typed.isEmpty()) {
        all += ownNames(code, start, typed, R"(\b)");
    }

    QSet<QString> seen;
    QList<Suggestion> found;
    for (const Qt::CaseSensitivity cases : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (const Suggestion& suggestion : all)
            if (suggestion.name.startsWith(typed, cases) && !seen.contains(suggestion.name)) {
                seen.insert(suggestion.name);
                found.append(suggestion);
            }
    return found;
}

} // namespace warren
