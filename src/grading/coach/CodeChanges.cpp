#include "grading/coach/CodeChanges.h"

#include "programs/languages/Language.h"

#include <QRegularExpression>

namespace warren {
namespace {

struct Token {
    QString text;
    qsizetype start = 0;
    int line = 0;

    qsizetype end() const { return start + text.size(); }
    bool isComparison() const {
        return QStringList{"<", "<=", ">", ">=", "==", "!="}.contains(text);
    }
    /// Returns whether an operator after this token has a left operand.
    bool endsValue() const {
        return !text.isEmpty() && text != "return" &&
               (text.back().isLetterOrNumber() || text == ")" || text == "]");
    }
};

QList<Token> tokensOfCode(const QString& code) {
    static const QRegularExpression token(
        R"(\d+\.\d+|[\w$]+|[<>=!+\-*/]=|\+\+|--|->|&&|\|\||<<|>>|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    QList<Token> tokens;
    int line = 1;
    qsizetype counted = 0;
    for (const auto& match : token.globalMatch(code)) {
        line += static_cast<int>(
            QStringView(code).sliced(counted, match.capturedStart() - counted).count('\n'));
        counted = match.capturedStart();
        tokens.append({match.captured(), counted, line});
    }
    return tokens;
}

/// Returns the replacements that Java and Python share, or that only one of them could compile.
QStringList oppositesOf(const QString& token) {
    static const QMap<QString, QStringList> opposites{
        {"<", {">", "<="}},      {"<=", {">=", "<"}},    {">", {"<", ">="}},  {">=", {"<=", ">"}},
        {"==", {"!="}},          {"!=", {"=="}},         {"&&", {"||"}},      {"||", {"&&"}},
        {"and", {"or"}},         {"or", {"and"}},        {"!", {""}},         {"not", {""}},
        {"true", {"false"}},     {"false", {"true"}},    {"True", {"False"}}, {"False", {"True"}},
        {"+=", {"-="}},          {"-=", {"+="}},         {"min", {"max"}},    {"max", {"min"}},
        {"break", {"continue"}}, {"continue", {"break"}}};
    return opposites.value(token);
}

QStringList otherNumbers(int number, bool isCompared, const QList<int>& useful) {
    constexpr int beyondAnyBoard = 999;
    QList<int> numbers{number + 1, number - 1};
    numbers += isCompared ? QList{beyondAnyBoard, 0} + useful : useful + QList{0, -number};
    QStringList texts;
    for (const int other : std::as_const(numbers))
        if (other != number)
            texts.append(other < 0 ? QString("(%1)").arg(other) : QString::number(other));
    texts.removeDuplicates();
    return texts;
}

/// Returns the other names of the list, the nearest first. The list counts as a circle.
QStringList otherNames(const QStringList& alike, const QString& name) {
    const qsizetype at = alike.indexOf(name);
    QStringList names;
    for (qsizetype gap = 1; at >= 0 && 2 * gap <= alike.size(); ++gap)
        names << alike[(at + gap) % alike.size()]
              << alike[(at + alike.size() - gap) % alike.size()];
    names.removeDuplicates();
    return names;
}

/// Lists the changes to one file.
class FileChanges {
public:
    FileChanges(const SourceFile& file, Language language, const Coaching::Vocabulary& vocabulary)
        : file_(file), tokens_(tokensOfCode(Outline(file.text, language).code)),
          vocabulary_(vocabulary) {
        for (qsizetype index = 0; index < tokens_.size(); ++index)
            changeToken(index);
    }

    const QList<CodeChange>& all() const { return changes_; }

private:
    void add(const Token& first, const Token& last, const QStringList& texts) {
        for (int rank = 0; rank < texts.size(); ++rank)
            changes_.append({{file_.path, first.line},
                             first.start,
                             last.end() - first.start,
                             texts[rank],
                             rank});
    }

    void changeToken(qsizetype index) {
        const Token& token = tokens_[index];
        const Token before = tokens_.value(index - 1);
        const Token after = tokens_.value(index + 1);
        bool isNumber = false;
        const int number = token.text.toInt(&isNumber);
        if (isNumber)
            add(token, token,
                otherNumbers(number, before.isComparison() || after.isComparison(),
                             vocabulary_.usefulNumbers));
        else if (token.text == "-" || token.text == "+")
            add(token, token, {!before.endsValue() ? QString() : token.text == "-" ? "+" : "-"});
        else if (token.text == "if" || token.text == "elif")
            changeCondition(index);
        else
            add(token, token, oppositesOf(token.text));
        for (const QStringList& alike :
             before.text == "." ? vocabulary_.alikeNames : QList<QStringList>())
            add(token, token, otherNames(alike, token.text));
    }

    /// Makes the condition after `if` its opposite, never true, and always true.
    void changeCondition(qsizetype keyword) {
        const bool isPython = languageOfFile(file_.name) == Language::Python;
        int depth = 0;
        qsizetype last = keyword + 1;
        for (; last < tokens_.size(); ++last) {
            const QString& text = tokens_[last].text;
            depth += QStringView(u"([{").contains(text)   ? 1
                     : QStringView(u")]}").contains(text) ? -1
                                                          : 0;
            const QString next = tokens_.value(last + 1).text;
            if (depth <= 0 && (!isPython || QStringList{":", "else", ")", "]", "}"}.contains(next)))
                break;
        }
        if (last >= tokens_.size())
            return;
        const Token& first = tokens_[keyword + 1];
        const QString condition =
            '(' + file_.text.mid(first.start, tokens_[last].end() - first.start) + ')';
        add(first, tokens_[last],
            isPython ? QStringList{" not " + condition, " False and " + condition,
                                   " True or " + condition}
                     : QStringList{"(!" + condition + ')', "(false && " + condition + ')',
                                   "(true || " + condition + ')'});
    }

    const SourceFile& file_;
    QList<Token> tokens_;
    const Coaching::Vocabulary& vocabulary_;
    QList<CodeChange> changes_;
};

} // namespace

Source CodeChange::appliedTo(Source source) const {
    for (SourceFile& file : source.files)
        if (file.path == place.file)
            file.text.replace(start, length, text);
    return source;
}

QList<CodeChange> changesTo(const Source& source, const Coaching::Vocabulary& vocabulary) {
    QList<CodeChange> changes;
    for (const SourceFile& file : source.files)
        changes += FileChanges(file, source.language, vocabulary).all();
    return changes;
}

} // namespace warren
