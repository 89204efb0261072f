#include "ui/workspace/editor/CodeText.h"

#include <QRegularExpression>

#include <array>

namespace warren {
namespace {

int openedIn(const QString& code, const QString& opening, const QString& closing) {
    int opened = 0;
    for (const QChar letter : code)
        opened += opening.contains(letter) ? 1 : closing.contains(letter) ? -1 : 0;
    return opened;
}

/// Returns `columns` of white space, using tabs where possible if `unit` is a tab.
QString padding(int columns, const QString& unit) {
    const int tabs = unit == "\t" ? columns / tabWidth : 0;
    return QString(tabs, '\t') + QString(columns - tabs * tabWidth, ' ');
}

/// Reads Java or C++ line by line, and computes each line's indentation depth.
class Nesting {
public:
    /// `line` must be trimmed, not empty, and masked as by CodeText::code().
    int depthOf(const QString& line) const {
        static const QRegularExpression label(R"(^(case\b|default\s*(:|->)))");
        static const QRegularExpression access(R"(^(public|protected|private)\s*:)");
        const Block& block = open_.back();
        if (line.startsWith('}') || line.contains(access))
            return block.depth;
        const int depth = block.depth + 1 + (block.isInCase && !line.contains(label) ? 1 : 0);
        if (line.startsWith('{'))
            return depth + std::max(0, bareHeads_ - 1);
        return depth + bareHeads_ + (isUnfinished_ ? 2 : 0);
    }
    int depthOfComment() const { return depthOf("x"); }

    void pass(const QString& line) {
        static const QRegularExpression caseLabel(R"(^(case\b|default\b).*:)");
        static const QRegularExpression bareHead(
            R"(^(\}\s*)?((else\s+)?(if|for|while)\b.*\)|else|do)$)");
        if (line.startsWith('#') || (line.startsWith('@') && !line.endsWith('{')))
            return;
        if (!isUnfinished_ || line.startsWith('{')) {
            start_ = depthOf(line);
            statement_.clear();
        }
        statement_ += line;
        if (line.contains(caseLabel))
            open_.back().isInCase = true;
        for (const QChar letter : line) {
            if (letter == '{')
                open_.push_back({start_});
            else if (letter == '}' && open_.size() > 1)
                open_.pop_back();
        }
        const bool isInBrackets = openedIn(statement_, "([", ")]") > 0;
        const bool isHead = !isInBrackets && statement_.contains(bareHead);
        isUnfinished_ = !isHead && !line.endsWith('{') &&
                        (isInBrackets || !QStringView(u";}:,").contains(line.back()));
        if (!isUnfinished_)
            bareHeads_ = isHead ? bareHeads_ + 1 : 0;
    }

private:
    struct Block {
        int depth; ///< The depth of the statement that opened the block.
        bool isInCase = false;
    };

    std::vector<Block> open_{{-1}};
    QString statement_;
    int start_ = 0;
    int bareHeads_ = 0; ///< Counts braceless `if`, `else` and loop heads that await a body.
    bool isUnfinished_ = false;
};

} // namespace

QString indentationOf(const QString& line) {
    return line.left(std::find_if(line.begin(), line.end(), [](QChar c) { return !c.isSpace(); }) -
                     line.begin());
}

int widthOf(const QString& text) {
    int width = 0;
    for (const QChar letter : text)
        width += letter == '\t' ? tabWidth - width % tabWidth : 1;
    return width;
}

CodeText::CodeText(const QString& text, std::optional<Language> language)
    : text_(text), code_(text),
      spans_(Outline::commentsAndStrings(text, language.value_or(Language::Cpp))),
      isPython_(language && supportFor(*language).facts().hasHashComments) {
    for (const Outline::Span& span : spans_)
        for (qsizetype at = span.start; at < span.start + span.length; ++at)
            if (code_[at] != '\n')
                code_[at] = span.isComment ? ' ' : '"';
}

bool CodeText::isInCommentOrString(qsizetype position) const {
    return std::any_of(spans_.begin(), spans_.end(), [&](const Outline::Span& span) {
        const QStringView words = QStringView(text_).mid(span.start, span.length);
        const bool isClosed = span.isComment ? words.startsWith(u"/*") && words.endsWith(u"*/")
                                             : words.size() > 1 && words.back() == words.front();
        return position > span.start && position <= span.start + span.length - (isClosed ? 1 : 0);
    });
}

bool CodeText::continues(qsizetype lineStart, bool isComment) const {
    const auto after = std::ranges::lower_bound(spans_, lineStart, {}, &Outline::Span::start);
    if (after == spans_.begin())
        return false;
    const Outline::Span& span = *std::prev(after);
    return span.isComment == isComment && lineStart < span.start + span.length;
}

QString CodeText::indentUnit() const {
    std::array<int, 9> steps{};
    steps[tabWidth] = 1;
    int tabbed = 0;
    int spaced = 0;
    QString before;
    for (const QString& line : code_.split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        tabbed += line.startsWith('\t') ? 1 : 0;
        spaced += line.startsWith(' ') ? 1 : 0;
        const int step = widthOf(indentationOf(line)) - widthOf(indentationOf(before));
        if (const QString head = before.trimmed();
            step > 1 && step < std::ssize(steps) && (head.endsWith('{') || head.endsWith(':')))
            steps[step] += 2;
        before = line;
    }
    return tabbed > 0 && tabbed >= spaced
               ? QString('\t')
               : QString(std::max_element(steps.begin(), steps.end()) - steps.begin(), ' ');
}

qsizetype CodeText::matchingBracket(qsizetype position) const {
    static const QString brackets = "()[]{}";
    const qsizetype kind = brackets.indexOf(code_[position]);
    if (kind < 0)
        return -1;
    int depth = 0;
    for (qsizetype at = position; at >= 0 && at < code_.size(); at += kind % 2 == 0 ? 1 : -1) {
        depth += code_[at] == brackets[kind] ? 1 : code_[at] == brackets[kind ^ 1] ? -1 : 0;
        if (depth == 0)
            return at;
    }
    return -1;
}

QStringList CodeText::tidyIndentation() const {
    return isPython_ ? indentBlocks() : indentBraces();
}

QStringList CodeText::indentBlocks() const {
    const QString unit = indentUnit();
    QStringList result;
    QList<int> levels{0}; // The original indentation of each open block.
    int brackets = 0;
    int shift = 0; // How far the statement moved; its continuation lines move equally.
    bool isContinued = false;
    bool opensBlock = false;
    qsizetype start = 0;
    for (const QString& line : text_.split('\n')) {
        const QString code = code_.mid(start, line.size()).trimmed();
        const int width = widthOf(indentationOf(line));
        if (continues(start, false)) {
            result.append(indentationOf(line));
        } else if (line.trimmed().isEmpty()) {
            result.append(QString());
        } else if (brackets > 0 || isContinued) {
            result.append(padding(std::max(0, width + shift), unit));
        } else {
            QList<int> own = levels;
            while (own.size() > 1 && 2 * width <= own.last() + own[own.size() - 2])
                own.removeLast();
            if (opensBlock && width > levels.last())
                own.append(width);
            result.append(unit.repeated(own.size() - 1));
            if (!code.isEmpty()) {
                levels = own;
                shift = widthOf(result.last()) - width;
            }
        }
        if (!code.isEmpty()) {
            brackets = std::max(0, brackets + openedIn(code, "([{", ")]}"));
            isContinued = code.endsWith('\\');
            opensBlock = code.endsWith(':');
        }
        start += line.size() + 1;
    }
    return result;
}

QStringList CodeText::indentBraces() const {
    const QString unit = indentUnit();
    QStringList result;
    Nesting nesting;
    qsizetype start = 0;
    for (const QString& line : text_.split('\n')) {
        const QString code = code_.mid(start, line.size()).trimmed();
        const bool isStarred = continues(start, true) && line.trimmed().startsWith('*');
        if (continues(start, false) || (continues(start, true) && !isStarred))
            result.append(indentationOf(line));
        else if (line.trimmed().isEmpty() || code.startsWith('#'))
            result.append(QString());
        else if (code.isEmpty())
            result.append(unit.repeated(nesting.depthOfComment()) + (isStarred ? " " : ""));
        else
            result.append(unit.repeated(nesting.depthOf(code)));
        if (!code.isEmpty())
            nesting.pass(code);
        start += line.size() + 1;
    }
    return result;
}

} // namespace warren
