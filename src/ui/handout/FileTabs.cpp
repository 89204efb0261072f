#include "ui/handout/FileTabs.h"

#include "ui/common/Manual.h"
#include "ui/handout/FileSheet.h"

#include <QDir>

namespace warren {

void FileTabs::setBrief(const QString& markdown) {
    auto* brief = new QTextBrowser;
    brief->setOpenLinks(false);
    brief->setAccessibleName(tr("The brief"));
    setManualText(*brief, markdown);
    addTab(brief, tr("Brief"));
}

QList<FileSheet*> FileTabs::sheets() const {
    return findChildren<FileSheet*>();
}

FileSheet* FileTabs::sheetFor(const QString& file) const {
    for (FileSheet* sheet : sheets())
        if (sheet->name() == file)
            return sheet;
    return nullptr;
}

bool FileTabs::closeFiles() {
    if (!keepDrafts())
        return false;
    qDeleteAll(sheets());
    return true;
}

void FileTabs::addFiles(const QList<SourceFile>& files, const QString& folder) {
    for (const SourceFile& file : files) {
        if (sheetFor(file.path) != nullptr)
            continue;
        auto* sheet = new FileSheet(
            file, folder.isEmpty() ? QString() : QDir(folder).absoluteFilePath(file.path));
        setTabToolTip(addTab(sheet, {}),
                      Qt::convertFromPlainText(QDir(folder).filePath(file.path)));
        connect(sheet, &FileSheet::textChanged, this, &FileTabs::showNames);
        connect(sheet, &FileSheet::reloaded, this, &FileTabs::reloaded);
    }
    showNames();
}

void FileTabs::showNames() {
    for (FileSheet* sheet : sheets()) {
        const QString name = sheet->name().section('/', -1).replace('&', "&&");
        setTabText(indexOf(sheet), sheet->isModified() ? tr("%1 (unsaved)").arg(name) : name);
    }
}

void FileTabs::saveAll() {
    for (FileSheet* sheet : sheets())
        sheet->save();
    showNames();
}

bool FileTabs::keepDrafts() {
    return std::ranges::all_of(sheets(), &FileSheet::keepDraft);
}

void FileTabs::underline(const QList<SourceNote>& problems) {
    for (FileSheet* sheet : sheets()) {
        QList<SourceNote> underlines;
        for (const SourceNote& problem : problems)
            if (problem.file == sheet->name() && problem.line > 0)
                underlines.append(problem);
        sheet->setUnderlines(underlines);
    }
}

void FileTabs::goTo(const QString& file, int line) {
    if (FileSheet* sheet = sheetFor(file)) {
        setCurrentWidget(sheet);
        sheet->goToLine(line);
        sheet->setFocus();
    }
}

} // namespace warren
