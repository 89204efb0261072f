#include "grading/handout/DemonHandout.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "grading/handout/Dialogue.h"
#include "grading/handout/MazeReader.h"
#include "grading/handout/PartialBuild.h"

namespace warren::demon {
namespace {

const ParsedFile* firstDeclaring(const std::vector<ParsedFile>& parsedFiles, const QString& name,
                                 const QSet<QString>& markers) {
    for (const ParsedFile& parsed : parsedFiles)
        if (declares(parsed, name) && parsed.outline.words.intersects(markers))
            return &parsed;
    return nullptr;
}

/// Returns the file whose main is likeliest to play the game, or null.
const ParsedFile* testerAmong(const std::vector<ParsedFile>& parsedFiles) {
    const ParsedFile* best = nullptr;
    int bestRank = 0;
    for (const ParsedFile& parsed : parsedFiles) {
        if (!parsed.outline.words.contains("main"))
            continue;
        const auto uses = [&](const QString& word) {
            const std::vector<ParsedFile> used =
                parseJavaFiles(withHelpers({&parsed}, parsedFiles));
            return std::ranges::any_of(
                used, [&](const ParsedFile& each) { return each.outline.words.contains(word); });
        };
        const bool isOwnClass = !declares(parsed, "Room") && !declares(parsed, "Player");
        const int rank = (isOwnClass && parsed.outline.words.contains("choose") ? 4 : 0) +
                         (isOwnClass && uses("setRooms") ? 2 : 0) +
                         (declares(parsed, "Tester") ? 1 : 0);
        if (rank > bestRank) {
            best = &parsed;
            bestRank = rank;
        }
    }
    return best;
}

Finding blockedBy(const QString& name, const SourceNote& error) {
    return {
        name, Finding::Result::Fail,
        Text::tr("This needs code that does not compile: %1. %2").arg(error.message, error.advice),
        error.place()};
}

class DemonHandout final : public Handout {
public:
    DemonHandout()
        : Handout({"demon-handout",
                   Text::tr("Demon Hunt: write Room, Player and Tester"),
                   &catalog::game("demon"),
                   "demon-handout.md",
                   {{"room", Text::tr("A Room knows whether it has the demon")},
                    {"doors", Text::tr("getDoor() gives back what setRooms() set")},
                    {"score", Text::tr("A new Player's score is 0")},
                    {"ask", Text::tr("ask() costs 1, answers and stays")},
                    {"beam", Text::tr("beam() moves for free, or pays 3")},
                    {"choose", Text::tr("choose() plays one turn with the user")},
                    {"shape", Text::tr("Room and Player have the handout's fields")},
                    {"tester", Text::tr("main builds a maze, plays and prints the score")}}}) {}

    QList<SourceFile> skeleton(const std::optional<Board>& /*level*/) const override {
        QList<SourceFile> files;
        for (const QString name : {"Room.java", "Player.java", "Tester.java"})
            files.append({name, name, resourceText("starters/demon-handout/" + name), 0, name});
        return files;
    }

    QList<SourceFile> pick(const QList<SourceFile>& files) const override {
        const std::vector<ParsedFile> parsedFiles = parseJavaFiles(files);
        std::vector<const ParsedFile*> own{
            firstDeclaring(parsedFiles, "Room", {"setRooms", "getDoor", "hasDemon"}),
            firstDeclaring(parsedFiles, "Player", {"beam", "choose"})};
        if (own[0] == nullptr && own[1] == nullptr)
            return {};
        own.push_back(testerAmong(parsedFiles));
        std::erase(own, nullptr);
        return withHelpers(own, parsedFiles);
    }

    QString whatIsMissing() const override {
        return Text::tr("No Java file has the handout's class Room or Player.");
    }

    Checklist checkRequirements(const QList<SourceFile>& files, const Terms& terms,
                                const Cancel& cancel) const override {
        PartialBuild build(files, "Room", MazeHarness::watched(), terms, cancel);
        MazeHarness harness(build.probe());
        MazeCheck check{build.probe(), harness, build.probe().files()};
        QList<Finding> findings{checkRoom(check), checkDoors(check)};
        const std::optional<ProgramError>& error = build.error();
        if (const auto cause = build.errorBehind("Player")) {
            for (const Requirement& each : facts().requirements.mid(findings.size()))
                findings.append(blockedBy(each.name, *cause));
            return {findings, {}, error};
        }
        std::optional<Dialogue> dialogue;
        findings += QList<Finding>{checkScore(check),        checkMove(check, "ask"),
                                   checkMove(check, "beam"), checkChoose(check, dialogue),
                                   checkShape(check),        checkTester(check, dialogue)};
        // Room and Player need none of the files that were left out, so those are the tester's.
        if (error && findings.last().result != Finding::Result::Pass)
            findings.last() = blockedBy("tester", error->diagnostics[0]);
        return {findings, {}, error};
    }

    void compile(const QList<SourceFile>& files, bool confined,
                 const Cancel& cancel) const override {
        const Probe built(files, {}, MazeHarness::watched(), {.confined = confined}, cancel,
                          Tracing::On);
    }

    void perform(const QList<SourceFile>& files, const Terms& terms, RunObserver& observer,
                 const Cancel& cancel) const override {
        Probe probe(files, {}, MazeHarness::watched(), terms, cancel, Tracing::On);
        MazeHarness harness(probe);
        // These checks discover how to read the student's maze and player.
        MazeCheck check{probe, harness, files};
        checkRoom(check);
        checkDoors(check);
        checkScore(check);
        harness.usesStubs = false;
        if (const MazeReader reader(probe, harness); reader.findsDoors())
            probe.readPicture = reader;
        harness.open();
        const QString mainClass = mainClasses(probe, files).value(0);
        probe.observer = &observer;
        probe.onPrompt = [&](const Probe::Prompt& prompt) {
            harness.draw();
            probe.add({RunEvent::Kind::Waiting, {}, {}, prompt.choices});
            probe.clearEvents();
            return observer.await();
        };
        try {
            if (mainClass.isEmpty())
                throw CallFailure{CallFailure::Kind::Missing, Text::tr("method main")};
            probe.runMain(mainClass);
        } catch (const CallFailure& callFailure) {
            if (callFailure.kind != CallFailure::Kind::Exited)
                probe.complain(callFailure.about("main"));
        }
        try {
            harness.draw();
            if (harness.hasDemon(harness.here()))
                probe.add({RunEvent::Kind::Solved, Text::tr("The demon is found.")});
        } catch (const CallFailure&) {
            // The process was stopped, so the last picture stays.
        }
        probe.add({RunEvent::Kind::Ended});
    }
};

} // namespace

const Handout& handout() {
    static const DemonHandout handout;
    return handout;
}

} // namespace warren::demon
