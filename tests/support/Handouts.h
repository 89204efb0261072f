#pragma once

#include "grading/handout/Handout.h"
#include "support/Suite.h"

#include <QDir>

namespace warren::test {

/// The folder of one of the correct solutions in tests/data/handouts, such as "puzzle/plain".
inline QString solutionFolder(const QString& name) {
    return sourcePath("tests/data/handouts/" + name);
}

/// That solution with each of `edits`, given in pairs, made once. Throws if one does not apply.
inline QList<SourceFile> edited(const Handout& handout, const QString& name,
                                const QStringList& edits = {}) {
    QList<SourceFile> files = handout.pickAt(solutionFolder(name), Cancel());
    for (qsizetype at = 0; at < edits.size(); at += 2) {
        const auto file = std::find_if(files.begin(), files.end(), [&](const SourceFile& each) {
            return each.text.contains(edits[at]);
        });
        if (file == files.end())
            throw std::logic_error("No file has " + edits[at].toStdString());
        file->text.replace(file->text.indexOf(edits[at]), edits[at].size(), edits[at + 1]);
    }
    return files;
}

/// The names of the requirements with this result, with spaces between.
inline QString namesWith(const Checklist& checklist, Finding::Result result) {
    QStringList names;
    for (const Finding& finding : checklist.findings)
        if (finding.result == result)
            names.append(finding.name);
    return names.join(' ');
}

inline void addSolutions(const QString& game) {
    QTest::addColumn<QString>("name");
    const QStringList names =
        QDir(solutionFolder(game)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    QVERIFY(names.size() >= 8);
    for (const QString& name : names)
        QTest::newRow(qPrintable(name)) << game + '/' + name;
}

inline void verifyFullMarks(const Handout& handout) {
    QFETCH(const QString, name);
    const Checklist checklist = handout.check(edited(handout, name), {}, Cancel());
    QVERIFY2(checklist.count(Finding::Result::Pass) == handout.facts().requirements.size(),
             qPrintable(checklist.text()));
}

inline void addMistakeColumns() {
    QTest::addColumn<QString>("requirement");
    QTest::addColumn<QStringList>("edits");
    QTest::addColumn<QString>("words");
}

/// One mistake, the only requirements that it must cost, and some words of what is said of it.
inline void mistake(const char* name, const QString& requirement, const QStringList& edits,
                    const QString& words) {
    QTest::newRow(name) << requirement << edits << words;
}

inline void verifyMistake(const Handout& handout, const QString& solution) {
    QFETCH(const QString, requirement);
    QFETCH(const QStringList, edits);
    QFETCH(const QString, words);
    const Checklist checklist = handout.check(edited(handout, solution, edits), {}, Cancel());
    QVERIFY2(namesWith(checklist, Finding::Result::Fail) == requirement &&
                 checklist.count(Finding::Result::ByHand) == 0,
             qPrintable(checklist.text()));
    VERIFY_HAS(checklist.text(), words);
    for (const Finding& finding : checklist.findings)
        QVERIFY2((finding.line > 0) == requirement.split(' ').contains(finding.name),
                 qPrintable(checklist.text()));
}

inline void addMutantColumns() {
    QTest::addColumn<QString>("solution");
    addMistakeColumns();
}

/// A mistake in one line of a solution, such as "plain", and the only requirements that it costs.
inline void mutant(const char* name, const QString& solution, const QString& requirement,
                   const QString& right, const QString& wrong, const QString& words) {
    QTest::newRow(name) << solution << requirement << QStringList{right, wrong} << words;
}

/// A harmless change to a solution, which must cost nothing.
inline void rewrite(const char* name, const QString& solution, const QStringList& edits) {
    QTest::newRow(name) << solution << QString() << edits << QString();
}

inline void verifyMutant(const Handout& handout, const QString& game) {
    QFETCH(const QString, solution);
    verifyMistake(handout, game + '/' + solution);
}

} // namespace warren::test
