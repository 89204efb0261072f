#include "classroom/assess/HandIn.h"
#include "classroom/assignment/Autograder.h"
#include "cli/Terms.h"
#include "core/Text.h"
#include "programs/find/Zip.h"

namespace warren::cli {
namespace {

QList<Rubric::Item> rubricItemsAt(const QString& path) {
    const QString text = decodeText(readFile(path, megabyte));
    try {
        return Rubric::itemsIn(text);
    } catch (const InputError& error) {
        throw error.in(path);
    }
}

} // namespace

void assign(const QStringList& arguments) {
    const Arguments given(
        arguments, "GAME",
        Text::tr("Prints an assignment file. GAME may also be a handout, or an assignment file to "
                 "start from."),
        QList<QCommandLineOption>{
            {"title", Text::tr("What the assignment is called."), "TEXT"},
            {"brief", Text::tr("What students are told, as Markdown."), "FILE"},
            {"rubric", Text::tr("Items to mark by hand, one a line, as in \"-2 No comments\"."),
             "FILE"},
            {"rubric-points", Text::tr("How many of the points the rubric's items earn (0)."), "N"},
            {"starter", Text::tr("The code that they start from (Warren's own)."), "PATH"}} +
            termsOptions());
    Assignment assignment = withTerms(assignmentNamed(given.operand()), given);
    if (given.has("title"))
        assignment.title = excerpt(given.value("title"), 200);
    if (given.has("brief"))
        assignment.brief = decodeText(readFile(given.value("brief"), megabyte));
    if (given.has("rubric"))
        assignment.scheme.rubric.items = rubricItemsAt(given.value("rubric"));
    if (given.has("rubric-points"))
        assignment.scheme.rubric.points =
            toCents(given.number("rubric-points", 0, MarkScheme::mostPoints));
    if (given.has("starter"))
        assignment.readStarter(given.value("starter"));
    assignment.check();
    print(assignment.fileBytes());
}

void handIn(const QStringList& arguments) {
    const Arguments given(
        arguments, "ASSIGNMENT",
        Text::tr("Checks that your work builds, and makes the one file to upload."),
        {{"player", Text::tr("Your file or folder."), "PATH"},
         {"into", Text::tr("The zip to write."), "ZIP"},
         Arguments::unconfinedOption()});
    const Assignment assignment = assignmentNamed(given.operand());
    const QString work = given.required("player", Text::tr("your file or folder"));
    const QString zip = given.required("into", Text::tr("the zip to write"));
    checkMayReplaceZip(zip, ZipKind::HandIn, given.inputs());
    given.requireGoAheadIfArchive("player");
    const HandIn packed = HandIn::of(assignment, work, given.confines(), Cancel());
    writeFile(zip, packed.zip);
    print(Text::tr("It builds. Upload %1, which holds: %2.\n").arg(zip, packed.paths.join(", ")));
}

void autograder(const QStringList& arguments) {
    const Arguments given(arguments, "ASSIGNMENT", Text::tr("Makes a Gradescope autograder."),
                          {{"archive", Text::tr("Warren's portable archive."), "TAR.GZ"},
                           {"into", Text::tr("The zip to write."), "ZIP"},
                           {"seed", Text::tr("The marking seed (a fresh one)."), "S"}});
    const Assignment assignment = assignmentNamed(given.operand());
    const QString archive = given.required("archive", Text::tr("Warren's portable archive"));
    const QString zip = given.required("into", Text::tr("the zip to write"));
    checkMayReplaceZip(zip, ZipKind::Autograder, given.inputs());
    const Seed seed = seedOf(given, std::nullopt, false);
    writeFile(zip, autograderFor(assignment, seed, archive));
    print(Text::tr("Upload %1 to Gradescope. It marks on seed %2: keep both from the students.\n")
              .arg(zip, QString::number(seed)));
}

} // namespace warren::cli
