#include "classroom/markbook/ClassGrader.h"
#include "classroom/markbook/MarkbookStore.h"
#include "classroom/reports/StudentFiles.h"
#include "cli/Terms.h"

namespace warren::cli {
namespace {

QStringList untouchedIn(const Markbook& book) {
    QStringList names;
    for (int index = 0; index < book.students.size(); ++index)
        if (book.similarity->likenessOf(index) == Similarity::Likeness::Starter)
            names.append(book.students[index].name);
    return names;
}

QJsonObject pairsAsJson(const Markbook& book) {
    QJsonArray pairs;
    for (const Similarity::Pair& pair : book.similarity->pairs())
        pairs.append(QJsonObject{{"a", book.students[pair.a].name},
                                 {"b", book.students[pair.b].name},
                                 {"similarity", pair.similarity},
                                 {"flagged", pair.isFlagged()},
                                 {"identical", pair.isIdentical}});
    return {{"game", book.assignment.name()},
            {"layout", book.layout->name},
            {"pairs", pairs},
            {"starters", QJsonArray::fromStringList(untouchedIn(book))}};
}

QString pairsAsText(const Markbook& book) {
    QString text = book.contents + "\n\n";
    for (const Similarity::Pair& pair : book.similarity->pairs())
        text += QString("%1%  %2  %3  |  %4\n")
                    .arg(QString::number(qRound(pair.similarity * 100)).rightJustified(3),
                         (pair.isIdentical   ? Text::tr("identical")
                          : pair.isFlagged() ? Text::tr("alike")
                                             : QString())
                             .leftJustified(9),
                         book.students[pair.a].shownName(), book.students[pair.b].shownName());
    text += book.similarity->pairs().empty()
                ? Text::tr("No two programs are much alike.\n")
                : Text::tr("\nA likeness is a lead to read, and no proof of copying.\n");
    if (const QStringList untouched = untouchedIn(book); !untouched.isEmpty())
        text += Text::tr("The starter, untouched: %1\n").arg(untouched.join(", "));
    return text;
}

} // namespace

void compare(const QStringList& arguments) {
    const QStringList formats{"text", "json"};
    const Arguments given(
        arguments, "GAME",
        Text::tr("Lists the pairs of students whose code is alike, and runs none of it. GAME may "
                 "also be a handout, an assignment file or a saved marking."),
        classOptions() +
            QList<QCommandLineOption>{
                {"export", Text::tr("Write the code for JPlag, Dolos or MOSS into this folder."),
                 "FOLDER"},
                Arguments::formatOption(formats)});
    const bool isJson = given.choice("format", formats) == "json";
    const Cancel never;
    Markbook book = isMarking(given.operand())
                        ? MarkbookStore::read(given.operand())
                        : classOf(given, assignmentNamed(given.operand()), {});
    if (isMarking(given.operand()) && given.has("class"))
        book.add(classOf(given, book.assignment, book.seed));
    chooseFiles(given, book);
    book.similarity = ClassGrader(book, true).compare(never);
    if (given.has("export"))
        writeSources(book, given.value("export"), never);
    if (isJson)
        print(pairsAsJson(book));
    else
        print(pairsAsText(book));
}

} // namespace warren::cli
