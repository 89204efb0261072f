#include "ui/workspace/files/CodeSheets.h"

#include "core/Text.h"
#include "programs/find/Finder.h"

namespace warren {
namespace {

QString tabNameOf(const QString& path) {
    return excerpt(path.section('/', -1)).replace('&', "&&");
}

} // namespace

CodeSheets::CodeSheets(QWidget* parent) : QTabWidget(parent) {
    ui_.setupUi(this);
    for (int index = 0; index < count(); ++index)
        setTabVisible(index, false);
    connect(this, &QTabWidget::currentChanged, this, &CodeSheets::showReferences);
    connect(this, &QTabWidget::currentChanged, this, &CodeSheets::pickChanged);
}

void CodeSheets::setGame(const GameType& game) {
    game_ = &game;
    setTabVisible(indexOf(ui_.api), true);
    showReferences();
}

void CodeSheets::addEditor(qsizetype index, CodeEditor* editor, const QString& name) {
    editor->describeName = [this, name](const QString& word) {
        return describeName ? describeName(name, word) : QString();
    };
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &CodeSheets::pickChanged);
    insertTab(static_cast<int>(index), editor, tabNameOf(name));
    setTabOrder(tabBar(), editor);
}

void CodeSheets::insertFile(qsizetype index, FileSheet* sheet) {
    files_.insert(index, sheet);
    addEditor(index, sheet, sheet->name());
    setTabToolTip(indexOf(sheet), Qt::convertFromPlainText(sheet->path()));
    connect(sheet, &QPlainTextEdit::textChanged, this, &CodeSheets::followEdits);
    connect(sheet, &FileSheet::saveStateChanged, this, &CodeSheets::showTabNames);
    pairCodeWithEditors();
}

void CodeSheets::removeFile(FileSheet* sheet) {
    files_.removeOne(sheet);
    pairCodeWithEditors();
    delete sheet;
}

void CodeSheets::showTabNames() {
    for (FileSheet* sheet : std::as_const(files_)) {
        const QString name = tabNameOf(sheet->name());
        setTabText(indexOf(sheet), sheet->isUnsaved() ? tr("%1 (not saved)").arg(name) : name);
    }
}

FileSheet* CodeSheets::fileNamed(const QString& name) const {
    const auto found = std::ranges::find(files_, name, &FileSheet::name);
    return found == files_.end() ? nullptr : *found;
}

CodeEditor* CodeSheets::frontEditor() {
    if (qobject_cast<CodeEditor*>(currentWidget()) == nullptr) {
        CodeEditor* first = showsOtherProgram() ? readOnly_.first() : files_.value(0);
        if (first == nullptr)
            return nullptr;
        setCurrentWidget(first);
    }
    return static_cast<CodeEditor*>(currentWidget());
}

void CodeSheets::goTo(const SourceLine& place) {
    CodeEditor* editor = fileNamed(place.file);
    for (const RanFile& ran : std::as_const(ran_))
        if (editor == nullptr && ran.file.path == place.file)
            editor = ran.editor;
    if (editor == nullptr)
        return;
    setCurrentWidget(editor);
    editor->goToLine(place.line);
    editor->setFocus();
}

void CodeSheets::showReferences() {
    if (game_ == nullptr)
        return;
    const bool isOwn = !showsOtherProgram() && !files_.isEmpty();
    const QString name = isOwn ? files_[0]->name() : code_.value(0).path;
    const QString text = isOwn ? files_[0]->text() : code_.value(0).text;
    const Language language = languageOfFile(name).value_or(Language::Java);
    // Show the API of the game that the code was written for, which may differ from game_.
    const auto source = findPlayer({{name, name, text}}, {game_, name, true}).source;
    const GameType& game = source ? *source->game : *game_;
    const Vocabulary api = apiFor(game, language);
    for (FileSheet* sheet : isOwn ? files_ : QList<FileSheet*>())
        sheet->setVocabulary(api);
    if (currentWidget() == ui_.api)
        ui_.api->setApi(api);
    const auto opponent = opponentFor(game, language);
    setTabVisible(indexOf(ui_.fox), opponent.has_value());
    if (currentWidget() == ui_.fox && opponent && opponent->text != ui_.fox->text()) {
        ui_.fox->setLanguage(languageOfFile(opponent->name));
        ui_.fox->setPlainText(opponent->text);
    }
}

void CodeSheets::showProgram(const QList<TracedFile>& code, bool isOwn) {
    if (code == code_ && isOwn == isOwn_)
        return;
    code_ = code;
    isOwn_ = isOwn;
    const QList<CodeEditor*> old = std::exchange(readOnly_, {});
    const bool wasInFront = old.contains(currentWidget());
    for (const TracedFile& file : isOwn ? QList<TracedFile>() : code) {
        auto* sheet = new CodeEditor;
        sheet->setReadOnly(true);
        sheet->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        sheet->setAccessibleName(file.path);
        sheet->setLanguage(languageOfFile(file.path));
        sheet->setPlainText(file.text);
        sheet->allowBreakpoints();
        readOnly_.append(sheet);
        addEditor(files_.size() + readOnly_.size() - 1, sheet, file.path);
    }
    pairCodeWithEditors();
    if (showsOtherProgram())
        setCurrentWidget(readOnly_.first());
    else if (wasInFront && !files_.isEmpty())
        setCurrentWidget(files_.first());
    qDeleteAll(old);
}

void CodeSheets::pairCodeWithEditors() {
    ran_.clear();
    for (qsizetype index = 0; index < code_.size(); ++index)
        if (CodeEditor* editor = isOwn_ ? fileNamed(code_[index].path) : readOnly_.value(index))
            ran_.append({code_[index], editor});
    for (FileSheet* sheet : std::as_const(files_))
        sheet->setHighlights({});
    showReferences();
    followEdits();
}

bool CodeSheets::isEdited() const {
    return std::ranges::any_of(ran_, [](const RanFile& ran) { return !ran.edits.isEmpty(); });
}

void CodeSheets::followEdits() {
    for (RanFile& ran : ran_) {
        const QString text = isOwn_ ? ran.editor->text() : ran.file.text;
        ran.edits = text == ran.file.text ? QList<DiffLine>() : diffLines(ran.file.text, text);
    }
    applyHighlights();
    Q_EMIT pickChanged();
}

void CodeSheets::setHighlights(const Highlights& highlights) {
    highlights_ = highlights;
    applyHighlights();
}

void CodeSheets::applyHighlights() {
    for (const RanFile& ran : std::as_const(ran_)) {
        const CodeEditor::Highlights then = highlights_.value(ran.file.path);
        // Edited text is not dimmed, because the record of lines that never ran is out of date.
        CodeEditor::Highlights now{{},
                                   ran.lineNow(then.last),
                                   then.hasFailed,
                                   isEdited() ? QSet<int>() : then.neverRan,
                                   ran.lineNow(then.next)};
        for (const int line : then.ran)
            now.ran.insert(ran.lineNow(line));
        ran.editor->setHighlights(now);
    }
}

void CodeSheets::reveal(const SourceLine& place) {
    if (isEdited() || std::ranges::count(ran_, currentWidget(), &RanFile::editor) == 0)
        return;
    for (const RanFile& ran : std::as_const(ran_))
        if (ran.file.path == place.file)
            ran.editor->revealLine(place.line);
}

void CodeSheets::showLine(const SourceLine& place) {
    for (const RanFile& ran : std::as_const(ran_)) {
        if (ran.file.path != place.file)
            continue;
        setCurrentWidget(ran.editor);
        ran.editor->revealLine(ran.lineNow(place.line));
    }
}

SourceLine CodeSheets::pickedLine() const {
    for (const RanFile& ran : ran_)
        if (ran.editor == currentWidget())
            return {ran.file.path, ran.lineThen(ran.editor->cursorLine())};
    return {};
}

QList<SourceLine> CodeSheets::breakpoints() const {
    QList<SourceLine> places;
    for (const RanFile& ran : ran_) {
        const QList<int>& runnable = ran.file.runnable;
        for (const int line : ran.editor->breakpoints())
            if (const auto next = std::ranges::lower_bound(runnable, ran.lineThen(line));
                ran.lineThen(line) > 0 && next != runnable.end())
                places.append({ran.file.path, *next});
    }
    return places;
}

} // namespace warren
