#include "programs/run/BuildError.h"

#include "core/Text.h"
#include "programs/languages/Advice.h"
#include "programs/languages/Spelling.h"

namespace warren {
namespace {

/// Returns the system error that the compiler reports, unless it was quoting the student's source.
QString systemErrorIn(const QString& output, const Recipe& recipe) {
    static const QRegularExpression systemError(
        "No space left on device|Disk quota exceeded|Read-only "
        "file system|Input/output error|Too many open files");
    QString found = systemError.match(output).captured();
    const auto quotes = [&](const SourceFile& file) { return file.text.contains(found); };
    return std::ranges::any_of(recipe.originals, quotes) ? QString() : found;
}

/// Completes an error's range with the token at its column, or else with all the code on its line.
void fitRange(SourceNote& error, const QString& line) {
    static const QRegularExpression token(R"(\G(?:\.?[\w$]+|.))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression code(R"([^ \t](?:.*[^ \t])?)");
    error.column = std::min(error.column, static_cast<int>(line.size()));
    if (error.column <= 0 || error.length <= 0) {
        const auto match =
            error.column > 0 ? token.match(line, error.column - 1) : code.match(line);
        error.column = static_cast<int>(match.capturedStart() + 1);
        error.length = static_cast<int>(match.capturedLength());
    }
    error.length = std::min(error.length, static_cast<int>(line.size()) - error.column + 1);
}

QString adviceOnError(const SourceNote& error, const Recipe& recipe) {
    for (const Kit::Hint& barred : recipe.hints)
        if (error.message.contains(QRegularExpression(barred.pattern)))
            return barred.sentence;
    static const QRegularExpression unknown(R"(^cannot find symbol: \w+ ([\w$]+))");
    if (const auto match = unknown.match(error.message); match.hasMatch())
        if (const QString name = nearestName(match.captured(1), recipe); !name.isEmpty())
            return Text::tr("Did you mean %1?").arg(name);
    const QString advice =
        adviceFrom(supportFor(recipe.language).errors().onBuilding, error.message);
    return advice.isEmpty()
               ? Text::tr("Check the marked place and the line before it, and fix the first error "
                          "first: it may cause the others.")
               : advice;
}

QList<SourceNote> diagnose(const QString& output, const Recipe& recipe) {
    constexpr qsizetype mostErrors = 100;
    QList<SourceNote> errors;
    for (SourceNote error : supportFor(recipe.language).errors().in(output).mid(0, mostErrors)) {
        // An error inside the kit is caused by the player's class, so point at that class.
        if (!recipe.originals.contains(error.file) || error.line == 0)
            error = {error.message,
                     {recipe.originals.contains(error.file) ? error.file : recipe.mainFile,
                      recipe.fallbackLines.lineFor(error.message)}};
        const SourceFile file = recipe.originals.value(error.file);
        error.file = file.path;
        error.message = excerpt(error.message, 400);
        if (const auto stray = strayCharacter(file.text, error.line, recipe.language)) {
            error.column = stray->column;
            error.length = stray->length;
            error.advice = stray->advice;
        } else {
            error.advice = adviceOnError(error, recipe);
        }
        fitRange(error, lineOf(file.text, error.line));
        if (std::ranges::none_of(errors, [&](const SourceNote& old) {
                return old.place() == error.place() && old.column == error.column;
            }))
            errors.append(error);
    }
    if (const auto advise = supportFor(recipe.language).errors().adviseFromCode)
        for (const SourceFile& file : recipe.originals)
            advise(errors, file);
    return errors;
}

/// Returns the error's source line, with carets under the range.
QString quoteOf(const SourceNote& error, const Recipe& recipe) {
    constexpr int widest = 200;
    for (const SourceFile& file : recipe.originals) {
        QString line = lineOf(file.text, error.line).replace('\t', ' ');
        if (file.path == error.file && error.column > 0 && line.size() <= widest)
            return "    " + line + "\n    " + QString(error.column - 1, ' ') +
                   QString(error.length, '^') + '\n';
    }
    return {};
}

} // namespace

QString truncatedOutput(const QString& printed, int length) {
    return printable(printed.left(length)) +
           (printed.size() > length ? '\n' + Text::tr("[The rest is cut.]") : QString());
}

ProgramError buildError(const QString& output, const Recipe& recipe) {
    using Stage = ProgramError::Stage;
    constexpr int longestListing = 8000;
    if (const QString systemError = systemErrorIn(output, recipe); !systemError.isEmpty())
        return {Stage::Machine, Text::tr("This computer could not build it: %1.").arg(systemError)};
    const QList<SourceNote> errors = diagnose(output, recipe);
    const QString mainFile = recipe.originals.value(recipe.mainFile).path;
    if (errors.isEmpty())
        return {Stage::Build,
                Text::tr("%1 does not compile.")
                        .arg(mainFile.isEmpty() ? Text::tr("Warren's own kit") : mainFile) +
                    '\n' + truncatedOutput(output.trimmed(), longestListing),
                mainFile};
    QString listing;
    for (const SourceNote& error : errors) {
        if (&error != errors.constData())
            listing += '\n' + error.text() + '\n';
        listing += error.advice + '\n' + quoteOf(error, recipe);
    }
    const SourceNote& first = errors[0];
    const QString headline =
        first.line > 0 ? Text::tr("%1 does not compile. Line %2: %3")
                             .arg(first.file, QString::number(first.line), first.message)
                       : Text::tr("%1 does not compile. %2").arg(first.file, first.message);
    ProgramError error(Stage::Build,
                       (headline + '\n' + truncatedOutput(listing, longestListing)).trimmed(),
                       first.file, first.line);
    error.diagnostics = errors;
    return error;
}

} // namespace warren
