#include "classroom/assignment/Assignment.h"

#include "games/Catalog.h"

#include <QFileInfo>

namespace warren {
namespace {

ProgramError wrongLanguage(const Source& source, const Assignment& assignment) {
    return {ProgramError::Stage::NoPlayer,
            Text::tr("%1 is in %2, and this assignment is to be written in %3.")
                .arg(source.files[0].path, titlesOf({source.language}),
                     titlesOf(assignment.usableLanguages())),
            source.files[0].path};
}

} // namespace

Assignment Assignment::forGame(const GameType& game) {
    // Where wins are ranked, almost any player wins, so the share won would say nothing.
    return {PlayerTask{&game, game.info().defaultSize},
            {.scale = game.scoring().ranksWins() ? MarkScheme::Scale::Efficiency
                                                 : MarkScheme::Scale::Percent}};
}

Assignment Assignment::named(const QString& name) {
    const QString word = name.trimmed().toLower();
    if (!names().contains(word))
        throw InputError(Text::tr("\"%1\" is not a game or a handout. They are: %2.")
                             .arg(excerpt(name), names().join(", ")));
    return catalog::isGame(word) ? forGame(catalog::game(word))
                                 : Assignment{HandoutTask{handoutNamed(word)}};
}

QStringList Assignment::names() {
    QStringList all;
    for (const GameType* each : catalog::games())
        all.append(each->info().name);
    for (const Handout* each : handouts())
        all.append(each->facts().name);
    return all;
}

void Assignment::check() const {
    std::visit([this](const auto& each) { each.check(scheme); }, task);
    scheme.rubric.check(scheme.points);
    if (!languages.isEmpty() && usableLanguages().isEmpty())
        throw InputError(
            Text::tr("%1 cannot be written in %2.").arg(info().subject, titlesOf(languages)));
    for (const SourceFile& file : starter) {
        const auto language = languageOfFile(file.path);
        const QStringList parts = file.path.split('/');
        if (!language || parts.contains("..") || parts.contains(QString()) ||
            file.path.contains('\\') || file.path.contains(':'))
            throw InputError(Text::tr("\"%1\" cannot be the name of a starter's file.")
                                 .arg(excerpt(file.path, 100)));
        if (!usableLanguages().contains(*language))
            throw InputError(Text::tr("The starter is in %1, which the assignment does not allow.")
                                 .arg(titlesOf({*language})));
    }
}

TaskInfo Assignment::info() const {
    return std::visit([](const auto& each) { return each.info(); }, task);
}

QString Assignment::terms(std::optional<Seed> seed) const {
    return std::visit([=](const auto& each) { return each.terms(seed); }, task);
}

QString Assignment::rule() const {
    return std::visit([this](const auto& each) { return each.rule(scheme.automaticPart()); }, task);
}

qint64 Assignment::defaultBudget() const {
    return std::visit([](const auto& each) { return each.defaultBudget(); }, task);
}

bool Assignment::measuresSameAs(const Assignment& other) const {
    return task == other.task && usableLanguages() == other.usableLanguages() &&
           scheme.measures() == other.scheme.measures() &&
           (coach == other.coach ||
            (coach != Coach::InFeedback && other.coach != Coach::InFeedback));
}

bool Assignment::isOtherSubject(const QString& name) const {
    // Students who write a fox hand in their rabbits too.
    return !name.isEmpty() && name != info().name && !info().game->info().kit.isSecondSide;
}

Assignment Assignment::withSubject(const QString& name) const {
    Assignment next = named(name);
    next.title = title;
    next.brief = brief;
    next.coach = coach;
    next.scheme.points = scheme.points;
    next.scheme.rubric = scheme.rubric;
    next.scheme.latePenalty = scheme.latePenalty;
    next.scheme.due = scheme.due;
    next.scheme.isPenaltyBySystem = scheme.isPenaltyBySystem;
    if (info().usesSeed && next.info().usesSeed)
        std::get<PlayerTask>(next.task).games = std::get<PlayerTask>(task).games;
    return next;
}

void Assignment::setLevels(QList<Board> boards) {
    FileNames ids;
    for (Board& board : boards)
        if (const QFileInfo file(board.id); !board.level.isEmpty())
            board.id = ids.take(file.completeBaseName(), '.' + file.suffix());
    std::visit([&](auto& each) { each.setLevels(boards); }, task);
}

void Assignment::readStarter(const QString& path) try {
    starter = laidOut(
        std::visit([&](const auto& each) { return each.findWorkAt(path, Cancel()).files; }, task));
} catch (const ProgramError& error) {
    throw InputError(Text::tr("That cannot be the starter. %1").arg(error.message()));
}

bool Assignment::holdsCode() const {
    const auto* player = std::get_if<PlayerTask>(&task);
    return !starter.isEmpty() || (player != nullptr && !player->opponentFiles.isEmpty());
}

QList<Language> Assignment::usableLanguages() const {
    QList<Language> usable;
    for (const LanguageSupport* support : warren::languages())
        if (allows(support->facts().language) &&
            std::visit([=](const auto& each) { return each.canBeWrittenIn(*support); }, task))
            usable.append(support->facts().language);
    return usable;
}

QList<SourceFile> Assignment::starterIn(Language language) const {
    if (!starter.isEmpty() && languageOfFile(starter[0].path) == language)
        return starter;
    return std::visit([=](const auto& each) { return each.defaultStarter(language); }, task);
}

QList<QList<SourceFile>> Assignment::everyStarter() const {
    QList<Assignment> sets{*this, named(name())};
    for (const GameType* rules : catalog::familyOf(*info().game))
        if (rules != info().game)
            sets.append(forGame(*rules));
    QList<QList<SourceFile>> starters;
    for (const Assignment& set : std::as_const(sets))
        for (const Language language : set.usableLanguages())
            starters.append(set.starterIn(language));
    return starters;
}

FoundPlayer Assignment::findWork(const QList<SourceFile>& files, const QString& preferred) const {
    const auto findAmong = [&](const QList<SourceFile>& some) {
        return std::visit([&](const auto& each) { return each.findWork(some, preferred); }, task);
    };
    QList<SourceFile> allowed = files;
    allowed.removeIf([&](const SourceFile& file) {
        const auto language = languageOfFile(file.name);
        return language && !allows(*language);
    });
    FoundPlayer found = findAmong(allowed);
    if (!found.source && !found.obstacle && allowed.size() < files.size())
        if (const auto other = findAmong(files).source)
            found.obstacle = wrongLanguage(*other, *this);
    return found;
}

Source Assignment::findWorkAt(const QString& path, const Cancel& cancel) const {
    Source source =
        std::visit([&](const auto& each) { return each.findWorkAt(path, cancel); }, task);
    if (!allows(source.language))
        throw wrongLanguage(source, *this);
    return source;
}

QString Assignment::whatIsMissing() const {
    const QString titles = titlesOf(usableLanguages());
    return std::visit([&](const auto& each) { return each.whatIsMissing(titles); }, task);
}

Language languageNamed(const QString& name) {
    QStringList names;
    for (const LanguageSupport* language : languages()) {
        if (language->facts().name == name.trimmed().toLower())
            return language->facts().language;
        names.append(language->facts().name);
    }
    throw InputError(
        Text::tr("\"%1\" is not a language. They are: %2.").arg(excerpt(name), names.join(", ")));
}

QString titlesOf(const QList<Language>& languages) {
    QStringList titles;
    for (const Language language : languages)
        titles.append(supportFor(language).facts().title);
    const QString last = titles.isEmpty() ? QString() : titles.takeLast();
    return titles.isEmpty() ? last : Text::tr("%1 or %2").arg(titles.join(", "), last);
}

} // namespace warren
