#include "grading/handout/Instrumentation.h"

#include "programs/languages/Language.h"

#include <QRegularExpression>

#include <map>

namespace warren {
namespace {

QRegularExpression javaPattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

/// Returns a pattern from a method's name to its brace, which captures the name and parameters.
QString declarationOf(const QString& names) {
    return R"((?<![\w$.])()" + names +
           R"()\s*+\(([^()]{0,999}+)\)\s*+(?:throws[\w\s.,$]{1,999}+)?\{)";
}

QString namesOfParameters(QString parameters) {
    static const auto typeArguments = javaPattern("<(?:[^<>]|<[^<>]*>)*>");
    static const auto lastName = javaPattern(R"(([\w$]+)[\s\[\]]*(?:,|$))");
    QStringList names;
    for (const auto& match : lastName.globalMatch(parameters.remove(typeArguments)))
        names.append(match.captured(1));
    return names.join(", ");
}

/// Maps a position in the text to the text to insert and the number of characters to remove.
using Edits = std::map<qsizetype, std::pair<QString, qsizetype>>;

/// Returns the code that follows `return` when a method is stubbed.
QString answerAs(const QString& type) {
    return type == "void" ? QString() : QString(" (%1) warrenkit.Probe.answer(%1.class)").arg(type);
}

void watchMethods(const QString& code, const WatchedMethods& watched, Edits& edits) {
    static const auto word = javaPattern(R"([\w$.]+(?:\s*\[\s*\])*|[;{}=(>])");
    static const auto delegation = javaPattern(R"(\G\s*(this|super)\s*\([^;]*;)");
    const auto declaration =
        javaPattern(declarationOf((watched.constructors + watched.methods).join('|')));
    for (const auto& match : declaration.globalMatch(code)) {
        constexpr qsizetype longestHead = 200;
        const qsizetype from = std::max<qsizetype>(0, match.capturedStart() - longestHead);
        QStringList head;
        for (const auto& each : word.globalMatch(code.mid(from, match.capturedStart() - from)))
            if (QString(";{}").contains(each.captured()))
                head.clear();
            else
                head.append(each.captured());
        const QString type = head.value(head.size() - 1);
        const bool isConstructor = watched.constructors.contains(match.captured(1));
        if (type == "new" || type == "record" || (!isConstructor && type.size() < 2))
            continue;
        const QString call = QString("warrenkit.Probe.enter(%1, \"%2\", new Object[] {%3})")
                                 .arg(head.contains("static") ? "null" : "this", match.captured(1),
                                      namesOfParameters(match.captured(2)));
        if (isConstructor) {
            const auto first = delegation.match(code, match.capturedEnd());
            if (first.captured(1) != "this")
                edits[first.hasMatch() ? first.capturedEnd() : match.capturedEnd()].first +=
                    call + ';';
        } else {
            edits[match.capturedEnd()].first += "if (" + call + ") return" + answerAs(type) + ';';
        }
    }
}

void redirectLibrary(const QString& code, Edits& edits) {
    static const QList<std::pair<QRegularExpression, QString>> redirections{
        {javaPattern(R"(\bjavax\.swing\.(?=JOptionPane\b))"), "warrenkit."},
        {javaPattern(R"(\bjava\.io\.(?=Console\b))"), "warrenkit."},
        {javaPattern(R"((?<![\w.])System\.console(?=\(\)))"), "new warrenkit.Console"},
        {javaPattern(R"((?<![\w.])System(?=\.exit\b))"), "warrenkit.Probe"},
        {javaPattern(R"((?<![\w.])Thread(?=\.sleep\([^,()]*\)))"), "warrenkit.Probe"},
        {javaPattern(R"((?<![\w.])TimeUnit\.\w+(?=\.sleep\())"), "warrenkit.Probe"}};
    for (const auto& [pattern, replacement] : redirections) {
        for (const auto& match : pattern.globalMatch(code)) {
            edits[match.capturedStart()].first += replacement;
            edits[match.capturedStart()].second = match.capturedLength();
        }
    }
    // An import by name wins over one with a star.
    const auto importAfter = [&](const char* package, const QString& name, const char* use) {
        const auto star = javaPattern(QString(R"(\bimport\s+%1\.\*\s*;)").arg(package)).match(code);
        if (star.hasMatch() && code.contains(use))
            edits[star.capturedEnd()].first += "import warrenkit." + name + ';';
    };
    importAfter("javax.swing", "JOptionPane", "JOptionPane");
    importAfter("java.io", "Console", "System.console()");
}

QString withoutComments(QString text) {
    for (const Outline::Span& span : Outline::commentsAndStrings(text, Language::Java))
        if (span.isComment)
            std::fill_n(text.begin() + span.start, span.length, QChar(' '));
    return text;
}

/// Returns the position after the brace that closes the body which starts at `start`.
qsizetype endOfBody(const QString& code, qsizetype start) {
    qsizetype end = start;
    for (int depth = 1; end < code.size() && depth > 0; ++end)
        depth += code[end] == '{' ? 1 : code[end] == '}' ? -1 : 0;
    return end;
}

SourceLine placeAt(const SourceFile& file, qsizetype at) {
    return {file.path, 1 + static_cast<int>(QStringView(file.text).left(at).count('\n'))};
}

} // namespace

QString instrumented(const QString& text, const WatchedMethods& watched) {
    const QString code = Outline(text, Language::Java).code;
    Edits edits;
    watchMethods(code, watched, edits);
    redirectLibrary(code, edits);
    QString result;
    qsizetype copied = 0;
    for (const auto& [at, edit] : edits) {
        result += text.mid(copied, at - copied) + edit.first;
        copied = at + edit.second;
    }
    return result + text.mid(copied);
}

QList<SourceFile> withHelpers(const std::vector<const ParsedFile*>& own,
                              const std::vector<ParsedFile>& all, const QStringList& supplied) {
    const LanguageSupport& java = javaSupport();
    LanguageSupport::ParsedFiles others;
    for (const ParsedFile& parsed : all)
        if (std::ranges::none_of(supplied,
                                 [&](const QString& name) { return declares(parsed, name); }))
            others.push_back(&parsed);
    std::vector<LanguageSupport::Use> uses;
    const auto add = [&](const LanguageSupport::Use& use) {
        if (std::ranges::none_of(uses,
                                 [&](const auto& taken) { return taken.parsed == use.parsed; }))
            uses.push_back(use);
    };
    for (const ParsedFile* parsed : own)
        add(java.mainFor(*parsed, others));
    QList<SourceFile> files;
    while (files.size() < std::ssize(uses)) {
        const LanguageSupport::Use use = uses[files.size()];
        for (const auto& helper : java.helpersOf(use, uses, others))
            add(helper);
        files.append(use.parsed->file);
        files.last().place = use.place;
    }
    return files;
}

std::vector<ParsedFile> parseJavaFiles(const QList<SourceFile>& files) {
    std::vector<ParsedFile> parsedFiles;
    for (const SourceFile& file : files)
        if (languageOfFile(file.name) == Language::Java)
            parsedFiles.push_back({file, Outline(file.text, Language::Java)});
    return parsedFiles;
}

bool declares(const ParsedFile& parsed, const QString& name) {
    return parsed.outline.words.contains(name) &&
           parsed.outline.code.contains(javaPattern(R"(\bclass\s+)" + name + R"((?![\w$]))"));
}

QString codeOutside(const QList<SourceFile>& files, const QStringList& methods) {
    const auto declaration = javaPattern(declarationOf(methods.join('|')));
    QString rest;
    for (const SourceFile& file : files) {
        const QString code = Outline(file.text, Language::Java).code;
        qsizetype copied = 0;
        for (const auto& match : declaration.globalMatch(code)) {
            if (match.capturedStart() < copied)
                continue;
            rest += code.mid(copied, match.capturedStart() - copied);
            copied = endOfBody(code, match.capturedEnd());
        }
        rest += code.mid(copied);
    }
    return rest;
}

SourceLine placeOf(const QList<SourceFile>& files, const QString& pattern) {
    for (const SourceFile& file : files)
        if (const qsizetype at = withoutComments(file.text).indexOf(javaPattern(pattern)); at >= 0)
            return placeAt(file, at);
    return {};
}

SourceLine placeWithin(const QList<SourceFile>& files, const QString& method,
                       const QString& pattern) {
    for (const SourceFile& file : files) {
        const QString code = Outline(file.text, Language::Java).code;
        const qsizetype start = javaPattern(declarationOf(method)).match(code).capturedEnd();
        if (start < 0)
            continue;
        const qsizetype end = endOfBody(code, start);
        const qsizetype at =
            withoutComments(file.text).left(end).indexOf(javaPattern(pattern), start);
        if (at >= 0)
            return placeAt(file, at);
    }
    return {};
}

SourceLine placeOfMethod(const QList<SourceFile>& files, const QString& name) {
    const SourceLine exact = placeOf(files, declarationOf(name));
    return exact.line > 0 ? exact : placeOf(files, declarationOf("(?i:" + name + ')'));
}

} // namespace warren
