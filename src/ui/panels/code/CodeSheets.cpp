#include "ui/panels/code/CodeSheets.h"

#include "core/Text.h"
#include "programs/find/Finder.h"

namespace warren {

CodeSheets::CodeSheets(QWidget* parent) : QTabWidget(parent) {
    ui_.setupUi(this);
    connect(this, &QTabWidget::currentChanged, this, &CodeSheets::showReferences);
    connect(this, &QTabWidget::currentChanged, this, &CodeSheets::pickChanged);
    connect(ui_.editor, &QPlainTextEdit::textChanged, this, &CodeSheets::followEdits);
    connect(ui_.editor, &QPlainTextEdit::cursorPositionChanged, this, &CodeSheets::pickChanged);
}

CodeEditor& CodeSheets::frontEditor() {
    if (qobject_cast<CodeEditor*>(currentWidget()) == nullptr)
        setCurrentWidget(showsOtherProgram() ? sheets_.first() : ui_.editor);
    return *static_cast<CodeEditor*>(currentWidget());
}

void CodeSheets::setGame(const GameType& game, const QString& fileName) {
    game_ = &game;
    fileName_ = fileName;
    setTabVisible(indexOf(ui_.editor), !fileName.isEmpty());
    showReferences();
}

void CodeSheets::showReferences() {
    if (game_ == nullptr)
        return;
    const QString name = showsOtherProgram() ? code_.first().path : fileName_;
    const QString text = showsOtherProgram() ? code_.first().text : ui_.editor->text();
    const Language language = languageOfFile(name).value_or(Language::Java);
    // Show the API of the game that the code was written for, which may differ from game_.
    const auto source = findPlayer({{name, name, text}}, {game_, name, true}).source;
    const GameType& game = source ? *source->game : *game_;
    const Vocabulary api = apiFor(game, language);
    if (!showsOtherProgram())
        ui_.editor->setVocabulary(api);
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
    const QList<CodeEditor*> old = std::exchange(sheets_, {});
    const bool wasInFront = old.contains(currentWidget());
    code_ = code;
    isOwn_ = isOwn;
    for (const TracedFile& file : code) {
        if (isOwn && sheets_.isEmpty()) {
            sheets_.append(ui_.editor);
            continue;
        }
        auto* sheet = new CodeEditor;
        sheets_.append(sheet);
        sheet->setReadOnly(true);
        sheet->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        sheet->setAccessibleName(file.path);
        sheet->setLanguage(languageOfFile(file.path));
        sheet->setPlainText(file.text);
        connect(sheet, &QPlainTextEdit::cursorPositionChanged, this, &CodeSheets::pickChanged);
        insertTab(indexOf(ui_.api), sheet, excerpt(file.path.section('/', -1)).replace('&', "&&"));
    }
    if (showsOtherProgram() || wasInFront)
        setCurrentWidget(sheets_.value(0, ui_.editor));
    for (CodeEditor* sheet : old)
        if (sheet != ui_.editor)
            delete sheet;
    ui_.editor->setHighlights({});
    showReferences();
    followEdits();
}

void CodeSheets::followEdits() {
    const bool differs = isOwn_ && !code_.isEmpty() && code_.first().text != ui_.editor->text();
    edits_ = differs ? diffLines(code_.first().text, ui_.editor->text()) : QList<DiffLine>();
    applyHighlights();
    Q_EMIT pickChanged();
}

void CodeSheets::setHighlights(const Highlights& highlights) {
    highlights_ = highlights;
    applyHighlights();
}

void CodeSheets::applyHighlights() {
    for (qsizetype index = 0; index < sheets_.size(); ++index) {
        CodeEditor::Highlights highlights = highlights_.value(code_[index].path);
        if (index == 0 && isEdited()) {
            // Edited text is not dimmed, because the record of lines that never ran is out of date.
            CodeEditor::Highlights moved{
                {}, lineAfter(edits_, highlights.last), highlights.hasFailed, {}};
            for (const int line : highlights.ran)
                moved.ran.insert(lineAfter(edits_, line));
            highlights = moved;
        }
        sheets_[index]->setHighlights(highlights);
    }
}

void CodeSheets::reveal(const SourceLine& place) {
    if (isEdited() || !sheets_.contains(currentWidget()))
        return;
    for (qsizetype index = 0; index < sheets_.size(); ++index)
        if (code_[index].path == place.file)
            sheets_[index]->revealLine(place.line);
}

int CodeSheets::cursorLine() const {
    const auto* sheet = qobject_cast<const CodeEditor*>(currentWidget());
    return sheet == nullptr ? 0 : sheet->cursorLine();
}

SourceLine CodeSheets::pickedLine() const {
    const qsizetype index = sheets_.indexOf(currentWidget());
    if (index < 0)
        return {};
    const int line = sheets_[index]->cursorLine();
    return {code_[index].path, index == 0 && isEdited() ? lineBefore(edits_, line) : line};
}

} // namespace warren
