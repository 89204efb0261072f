#include "programs/languages/JavaTypeAdvice.h"

#include "core/Text.h"
#include "programs/languages/Language.h"

#include <QRegularExpression>

namespace warren {
namespace {

QRegularExpression unicodePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

QString wholeWord(const QString& word) {
    return R"((?<![\w$]))" + QRegularExpression::escape(word) + R"((?![\w$]))";
}

/// A variable that is given a value of another type than it is declared with.
struct WrongType {
    QString name;
    QString declared;
    QString given;
    int line; ///< The line of the declaration.
};

std::optional<WrongType> wrongTypeBehind(const SourceNote& error, const QStringList& lines) {
    static const auto mismatch = unicodePattern(
        R"(^incompatible types: (?:([\w$.<>,\[\]]+) cannot be converted to|possible lossy conversion from (\w+) to) ([^\s;]+))");
    static const auto assignment = unicodePattern(R"(([\w$]+)\s*(?:(?<![=!<>])=(?!=)|:)([^;=]*)$)");
    // If the value is a literal, the student more likely chose the wrong value than the wrong type.
    static const auto literal = unicodePattern(R"(^\s*(-?[\d.]+\w?|true|false)?\s*(;|$))");
    const auto types = mismatch.match(error.message);
    const QString line = lines.value(error.line - 1);
    const auto target = assignment.match(line.left(error.column - 1));
    const QString before = target.captured(2);
    // An unclosed bracket means that the value is an argument or an index, and is not assigned.
    if (!types.hasMatch() || !target.hasMatch() || types.captured(1) == "void" ||
        types.captured(1) == "<null>" ||
        before.count('(') + before.count('[') + before.count('{') >
            before.count(')') + before.count(']') ||
        line.mid(target.capturedStart(2)).contains(literal))
        return std::nullopt;
    const QString name = target.captured(1);
    const auto declaration =
        unicodePattern(wholeWord(types.captured(3)) + R"(\s+)" + wholeWord(name));
    for (int number = error.line; number > 0; --number)
        if (lines.value(number - 1).contains(declaration))
            return WrongType{name, types.captured(3), types.captured(1) + types.captured(2),
                             number};
    return std::nullopt;
}

} // namespace

void adviseOnJavaTypes(QList<SourceNote>& errors, const SourceFile& file) {
    const QStringList lines = Outline(file.text, Language::Java).code.split('\n');
    for (qsizetype index = 0; index < errors.size(); ++index) {
        const auto wrong =
            errors[index].file == file.path ? wrongTypeBehind(errors[index], lines) : std::nullopt;
        if (!wrong)
            continue;
        const QString change =
            Text::tr("Change %1 to %2 on line %3")
                .arg(wrong->declared, wrong->given, QString::number(wrong->line));
        // A whole number is often what was meant, so the language's tip on rounding stays.
        errors[index].advice =
            errors[index].message.contains("lossy")
                ? Text::tr("%1, so that %2 can hold this value. Or else: %3")
                      .arg(change, wrong->name, errors[index].advice)
                : Text::tr("%1, so that %2 can hold this value.").arg(change, wrong->name);
        const auto name = unicodePattern(wholeWord(wrong->name));
        const auto type = unicodePattern(wholeWord(wrong->declared));
        for (SourceNote& later : errors)
            if (later.line > errors[index].line && later.file == file.path &&
                later.message.contains(type) && lines.value(later.line - 1).contains(name))
                later.advice = Text::tr("%1, where %2 is declared. That should fix this error too.")
                                   .arg(change, wrong->name);
    }
}

} // namespace warren
