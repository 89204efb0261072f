#pragma once

#include "ui/panels/code/CodeText.h"
#include "ui/panels/code/Vocabulary.h"

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStandardItemModel>

namespace warren {

/// The list of ways to finish a word, under an editor's cursor. Enter or Tab takes one.
class Completion : public QCompleter {
    Q_OBJECT

public:
    Completion(QPlainTextEdit& editor, Language language);

    /// Shows the list, or hides it if there is nothing to say. Unasked, it keeps out of the way of
    /// a word that is very short or already whole.
    void offer(const CodeText& text, const Vocabulary& api, bool isAsked);
    /// Whether the list should be brought up to date after this key has been typed.
    bool follows(const QKeyEvent& event) const;
    /// Whether the list is open and has its own use for this key.
    bool wants(int key) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const Suggestion& suggestion);

    QPlainTextEdit& editor_;
    Language language_;
    QStandardItemModel model_;
    QList<Suggestion> suggestions_;
    int typed_ = 0; ///< How many letters of the word there are.
};

} // namespace warren
