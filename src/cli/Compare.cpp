#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/StudentFiles.h"
#include "classroom/similarity/Evidence.h"
#include "cli/Terms.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace warren::cli {
namespace {

/// The code to compare, and where it came from.
struct ClassCode {
    std::vector<StudentCode> students;
    QList<Starter> starters;
    QString game; ///< Is empty if any code is compared.
    const Layout* layout;
    QString contents;
};

ClassCode codeForAssignment(const Arguments& given) {
    Markbook book = isMarking(given.operand())
                        ? MarkbookStore::read(given.operand())
                        : classOf(given, assignmentNamed(given.operand()), {});
    if (isMarking(given.operand()) && given.has("class"))
        book.add(classOf(given, book.assignment, book.seed));
    chooseFiles(given, book);
    return {book.code(Cancel()), book.assignment.everyStarter(), book.assignment.name(),
            book.layout, book.contents};
}

/// Returns a student's source files, and says on standard error what had to be left out.
QList<SourceFile> anyCodeOf(const ListedWork& work, const Download& download) try {
    constexpr qint64 mostCode = 4 * megabyte;
    for (const Work::Unread& unread : work.unread)
        printNote(Text::tr("%1: not compared: %2").arg(work.name, unread.why));
    qint64 bytes = 0;
    for (const auto& [path, file] : work.sources)
        bytes += file.found.size;
    if (bytes > mostCode)
        throw InputError(Text::tr("The code is past the limit of %1 MB.").arg(mostCode / megabyte));
    return download.filesOf(work);
} catch (const InputError& error) {
    printNote(Text::tr("%1: not compared: %2").arg(work.name, error.message()));
    return {};
}

ClassCode anyCode(const Arguments& given) {
    if (given.has("choose"))
        throw InputError(Text::tr("--choose picks a player, so it needs a game."));
    const Cancel never;
    const Download download = downloadOf(given, never);
    const QString subject = download.likeliestSubject();
    ClassCode code{{},
                   subject.isEmpty() ? QList<Starter>() : Assignment::named(subject).everyStarter(),
                   {},
                   download.roster().layout,
                   download.roster().describe()};
    for (const ListedWork& work : download.submissions())
        code.students.push_back({work.name, work.name, anyCodeOf(work, download)});
    return code;
}

Starter starterAt(const QString& path) {
    const Starter files = sourcesAt(path, Cancel());
    if (files.isEmpty())
        throw InputError(Text::tr("%1 holds no Java, Python or C++.").arg(path));
    // A file's neighbours are left out, since they may be the students' work.
    return QFileInfo(path).isFile() && languageOfFile(path) ? files.first(1) : files;
}

QStringList namesOf(const QList<int>& students, const Similarity& similarity,
                    QString StudentCode::*name) {
    QStringList names;
    for (const int student : students)
        names.append(similarity.students()[student].*name);
    return names;
}

QList<int> untouchedIn(const Similarity& similarity) {
    QList<int> students;
    for (int index = 0; index < std::ssize(similarity.students()); ++index)
        if (similarity.likenessOf(index) == Similarity::Likeness::Starter)
            students.append(index);
    return students;
}

QJsonArray evidenceToJson(const Similarity& similarity, const Similarity::Pair& pair) {
    QJsonArray clues;
    for (const Evidence::Clue& clue : Evidence::of(similarity, pair).clues)
        clues.append(
            QJsonObject{{"what", clue.label()}, {"text", clue.quote}, {"others", clue.others}});
    return clues;
}

void printAsJson(const Similarity& similarity, const ClassCode& code) {
    QJsonArray groups;
    QSet<std::pair<int, int>> explained;
    for (const Similarity::Group& group : similarity.groups()) {
        groups.append(
            QJsonArray::fromStringList(namesOf(group.students, similarity, &StudentCode::name)));
        explained.insert({group.links[0].a, group.links[0].b});
    }
    const auto compact = [](const QJsonObject& json) {
        return QJsonDocument(json).toJson(QJsonDocument::Compact);
    };
    // A large class has half a million pairs, which are printed in pieces to save memory.
    QByteArray text =
        compact({{"game", code.game.isEmpty() ? QJsonValue() : code.game},
                 {"layout", code.layout->name},
                 {"groups", groups},
                 {"starters", QJsonArray::fromStringList(namesOf(untouchedIn(similarity),
                                                                 similarity, &StudentCode::name))}})
            .chopped(1) +
        R"(,"pairs":[)";
    for (const Similarity::Pair& pair : similarity.pairs()) {
        QJsonObject json{{"a", similarity.students()[pair.a].name},
                         {"b", similarity.students()[pair.b].name},
                         {"similarity", pair.similarity},
                         {"flagged", pair.isFlagged()},
                         {"identical", pair.isIdentical}};
        if (explained.contains({pair.a, pair.b}))
            json["evidence"] = evidenceToJson(similarity, pair);
        text += (&pair == similarity.pairs().data() ? "" : ",") + compact(json);
        if (text.size() > megabyte)
            print(std::exchange(text, {}));
    }
    print(text + "]}\n");
}

QString lineOfPair(const Similarity& similarity, const Similarity::Pair& pair) {
    return QString("%1%  %2  %3  |  %4\n")
        .arg(QString::number(pair.percent()).rightJustified(3),
             (pair.isIdentical   ? Text::tr("identical")
              : pair.isFlagged() ? Text::tr("alike")
                                 : QString())
                 .leftJustified(9),
             similarity.students()[pair.a].shownName, similarity.students()[pair.b].shownName);
}

void printAsText(const Similarity& similarity, const ClassCode& code, bool listsAll) {
    QString text = code.contents + "\n\n";
    for (const Similarity::Group& group : similarity.groups()) {
        if (group.students.size() > 2)
            text +=
                Text::tr("A group of %1: %2\n")
                    .arg(grouped(group.students.size()),
                         namesOf(group.students, similarity, &StudentCode::shownName).join(", "));
        for (const Similarity::Pair& link : group.links) {
            text += lineOfPair(similarity, link);
            // A ring's other links would mostly repeat the evidence of its first link.
            if (&link == group.links.data() && !link.isIdentical)
                for (const Evidence::Clue& clue : Evidence::of(similarity, link).clues)
                    text += "        " + clue.text() + '\n';
        }
        text += '\n';
    }
    QString heading = listsAll ? Text::tr("Every pair\n") : Text::tr("Somewhat alike\n");
    for (const Similarity::Pair& pair : similarity.pairs()) {
        if (listsAll || !similarity.isWithinGroup(pair))
            text += std::exchange(heading, {}) + lineOfPair(similarity, pair);
        if (text.size() > megabyte)
            print(std::exchange(text, {}));
    }
    text += heading.isEmpty() ? "\n" : "";
    text += similarity.pairs().empty()
                ? Text::tr("No two programs are much alike.\n")
                : Text::tr("Similar code is a reason to read it, and is not proof of copying.\n");
    if (const QString advice = similarity.advice(); !advice.isEmpty())
        text += advice + '\n';
    if (const QList<int> untouched = untouchedIn(similarity); !untouched.isEmpty())
        text += Text::tr("The starter, untouched: %1\n")
                    .arg(namesOf(untouched, similarity, &StudentCode::shownName).join(", "));
    print(text);
}

} // namespace

void compare(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(
        arguments, "[GAME]",
        Text::tr("Lists the students whose code is alike, and runs none of it. GAME may also be a "
                 "handout, an assignment file or a saved marking. Without it, all their Java, "
                 "Python and C++ is compared."),
        classOptions() +
            QList<QCommandLineOption>{
                {"starter", Text::tr("Code that you handed out, which does not count."), "PATH"},
                {"all", Text::tr("List every pair, however little alike.")},
                {"export", Text::tr("Write the code for JPlag, Dolos or MOSS into this folder."),
                 "FOLDER"},
                Arguments::formatOption(formats)});
    const bool isJson = given.choice("format", formats) == "json";
    const Cancel never;
    ClassCode code = given.operand().isEmpty() ? anyCode(given) : codeForAssignment(given);
    for (const QString& path : given.values("starter"))
        code.starters.prepend(starterAt(path));
    if (given.has("export"))
        writeSources(code.students, code.starters, given.value("export"), never);
    const Similarity similarity(code.students, code.starters, never,
                                given.has("all") ? 0 : Similarity::listPercent);
    if (isJson)
        printAsJson(similarity, code);
    else
        printAsText(similarity, code, given.has("all"));
}

} // namespace warren::cli
