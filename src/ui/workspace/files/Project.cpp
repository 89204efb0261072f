#include "ui/workspace/files/Project.h"

#include "core/InputError.h"
#include "core/Text.h"
#include "ui/common/Notice.h"
#include "ui/workspace/files/KnownProjects.h"
#include "ui/workspace/history/History.h"

#include <QDir>
#include <QPointer>
#include <QRegularExpression>

namespace warren {
namespace {

const LanguageSupport& languageOfSheet(const FileSheet& sheet) {
    return supportFor(languageOfFile(sheet.path()).value_or(Language::Java));
}

/// Returns the name of a class as it was typed, without any suffix. Throws InputError.
QString classNameIn(const QString& typed, const LanguageSupport& language) {
    static const QRegularExpression fit(R"(^\p{L}[\p{L}\d_]{0,99}$)");
    QString name =
        languageOfFile(typed.trimmed()) ? typed.trimmed().section('.', 0, -2) : typed.trimmed();
    if (!name.contains(fit))
        throw InputError(Project::tr(
            "A class's name must start with a letter, and may have only letters, digits and _."));
    if (language.facts().keywords.split(' ').contains(name))
        throw InputError(Project::tr("%1 is a keyword of %2, so it cannot name a class.")
                             .arg(name, language.facts().title));
    return name;
}

QString goneMessage(const QString& path) {
    return Project::tr("%1 is no longer there. If you moved it, choose File > Open and find it. "
                       "Your edits and your history will follow.")
        .arg(QDir::toNativeSeparators(path));
}

} // namespace

QString Project::pathOf(const QString& name) const {
    return QDir::cleanPath(folder_ + '/' + name);
}

bool Project::open(const QString& path) {
    if (path == path_) {
        for (FileSheet* sheet : QList(sheets_.files()))
            sheet->noticeOutsideChange();
        return true;
    }
    const ProjectFiles files = ProjectFiles::at(path, assignment_, Cancel());
    if (!close())
        return false;
    knownProjects::followMove(files.folder, files.names);
    folder_ = files.folder;
    sheets_.setCurrentWidget(openSheet(files.names[0], 0));
    path_ = path;
    Q_EMIT pathChanged();
    addFiles(files.names);
    remember();
    Q_EMIT saved();
    return true;
}

bool Project::close() {
    if (!saveOrKeepDrafts())
        return false;
    const bool wasOpen = !std::exchange(path_, {}).isEmpty();
    sheets_.showProgram({}, false);
    while (!sheets_.files().isEmpty())
        sheets_.removeFile(sheets_.files().last());
    if (wasOpen)
        Q_EMIT pathChanged();
    return true;
}

void Project::resume(const Setting<QString>& setting) {
    const QString path = setting.get();
    if (!close() || path.isEmpty())
        return;
    // A draft outlives its file. The file's sheet then reports the loss, and can save the text
    // again.
    if (QFileInfo::exists(path) || Draft(path).load()) {
        open(path);
        return;
    }
    // The message is queued because the rest of the current action could clear the banner.
    QTimer::singleShot(0, this, [this, path] { Notice::of(&sheets_).add(goneMessage(path)); });
    // The path stays among the recent files, by which a project of version 1.1 is recognised.
    if (const QStringList recent = settings::recentFiles().get(); !recent.contains(path))
        settings::recentFiles().set(recent + QStringList(path));
    setting.forget();
}

FileSheet* Project::openSheet(const QString& name, qsizetype index) {
    auto* sheet = new FileSheet(name, pathOf(name));
    sheet->setObjectName(index == 0 ? "editor" : "helper");
    sheets_.insertFile(index, sheet);
    connect(sheet, &FileSheet::edited, this, &Project::edited);
    connect(sheet, &FileSheet::paused, this, &Project::paused);
    connect(sheet, &FileSheet::reloaded, this, &Project::saved);
    // The call is queued because it may delete the sheet.
    connect(
        sheet, &FileSheet::gone, this, [this, gone = QPointer(sheet)] { reportGone(gone); },
        Qt::QueuedConnection);
    return sheet;
}

void Project::addFiles(const QStringList& names) {
    for (const QString& name : names)
        if (isOpen() && sheets_.fileNamed(name) == nullptr && QFileInfo::exists(pathOf(name)))
            openSheet(name, sheets_.files().size());
}

void Project::reportGone(FileSheet* sheet) {
    // If the whole folder has gone, one message is enough.
    if (sheet == nullptr || (sheet->path() != mainFile() && !QFileInfo::exists(mainFile())))
        return;
    const QString path = sheet->path();
    if (canRemove(*sheet) && !sheet->isModified()) {
        sheets_.removeFile(sheet);
        Notice::of(&sheets_).tell(tr("%1 is no longer there.").arg(QDir::toNativeSeparators(path)));
        return;
    }
    Notice::of(&sheets_).offer(goneMessage(path), tr("Save it here again"), [this] { writeAll(); });
}

void Project::remember() const {
    if (isOpen())
        knownProjects::remember(mainFile(), sheets_.files()[0]->bytes());
}

bool Project::save() {
    if (isOpen() && !QFileInfo::exists(mainFile())) {
        saveOrKeepDrafts();
        reportGone(sheets_.files()[0]);
        return false;
    }
    writeAll();
    return true;
}

void Project::writeAll() {
    if (!isOpen())
        return;
    for (FileSheet* sheet : sheets_.files())
        sheet->save();
    remember();
    Q_EMIT saved();
}

bool Project::saveOrKeepDrafts() {
    const bool areKept = std::ranges::all_of(sheets_.files(), &FileSheet::saveOrKeepDraft);
    remember();
    return areKept;
}

bool Project::hasUnsavedText() const {
    return std::ranges::any_of(sheets_.files(), &FileSheet::isUnsaved);
}

QString Project::freeNameBeside(const FileSheet& neighbour, const QString& fileName) const {
    QString name = QDir::cleanPath(QFileInfo(neighbour.name()).path() + '/' + fileName);
    if (QFileInfo::exists(pathOf(name)))
        throw InputError(tr("There is already a file named %1.").arg(fileName));
    return name;
}

void Project::addClass(const QString& name) {
    const FileSheet& main = *sheets_.files()[0];
    const LanguageSupport& language = languageOfSheet(main);
    const SourceFile file =
        language.newClass(classNameIn(name, language), {main.name(), main.name(), main.text()});
    const QString place = freeNameBeside(main, file.name);
    writeFile(pathOf(place), file.bytes());
    addFiles({place});
    sheets_.goTo({place, 1});
}

void Project::rename(FileSheet& sheet, const QString& name) {
    const LanguageSupport& language = languageOfSheet(sheet);
    const QFileInfo old(sheet.path());
    const QString fileName = classNameIn(name, language) + '.' + old.suffix();
    if (fileName == old.fileName())
        return;
    const QString place = freeNameBeside(sheet, fileName);
    for (FileSheet* each : sheets_.files())
        each->save();
    if (QFile file(old.filePath()); !file.rename(pathOf(place)))
        throw InputError(tr("Cannot rename %1: %2.").arg(old.fileName(), file.errorString()));

    const qsizetype index = sheets_.files().indexOf(&sheet);
    const int line = sheet.cursorLine();
    FileSheet* renamed = openSheet(place, index);
    for (const int stop : sheet.breakpoints())
        renamed->toggleBreakpoint(stop);
    sheets_.removeFile(&sheet);
    if (index == 0)
        knownProjects::rename(old.filePath(), pathOf(place));
    if (path_ == old.filePath())
        path_ = pathOf(place);
    Q_EMIT pathChanged();
    for (FileSheet* each : sheets_.files())
        if (const QString text = language.withRenamed(each->text(), old.fileName(), fileName);
            text != each->text())
            each->replaceText(text);
    sheets_.goTo({place, line});
    save();
}

bool Project::canRemove(const FileSheet& sheet) const {
    return sheet.path() != mainFile() && sheet.path() != path_;
}

void Project::remove(FileSheet& sheet) {
    sheet.save();
    const QString name = QFileInfo(sheet.path()).fileName();
    if (QFile file(sheet.path()); !file.moveToTrash())
        throw InputError(tr("Cannot move %1 to the trash: %2.").arg(name, file.errorString()));
    sheets_.removeFile(&sheet);
    sheets_.setCurrentWidget(sheets_.files()[0]);
    Notice::of(&sheets_).tell(tr("%1 is now in your computer's trash.").arg(name));
    Q_EMIT paused();
}

void Project::restore(const QList<SourceFile>& files) {
    for (FileSheet* sheet : sheets_.files())
        sheet->save();
    // The version's first file is the main file, even if that has been renamed since.
    QStringList names{sheets_.files()[0]->name()};
    for (const SourceFile& helper : files.mid(1)) {
        names.append(helper.path);
        if (!QFileInfo::exists(pathOf(helper.path)))
            writeFileAndFolder(pathOf(helper.path), helper.bytes());
    }
    addFiles(names);
    // The replaced code becomes a version too, even if it has never run.
    QList<SourceFile> present;
    for (const FileSheet* sheet : sheets_.files())
        present.append({sheet->name(), QFileInfo(sheet->path()).fileName(), sheet->text()});
    History(mainFile()).keep(present);
    for (qsizetype index = 0; index < names.size(); ++index)
        if (FileSheet* sheet = sheets_.fileNamed(names[index]);
            sheet != nullptr && sheet->text() != files[index].text)
            sheet->replaceText(files[index].text);
    sheets_.setCurrentWidget(sheets_.files()[0]);
}

} // namespace warren
