#pragma once

#include "ui/workspace/editor/CodeText.h"
#include "ui/workspace/editor/Vocabulary.h"

#include <QCompleter>
#include <QPlainTextEdit>
#include <QStandardItemModel>

namespace warren {

/// The completion popup under an editor's cursor. Enter or Tab accepts a suggestion.
class Completion : public QCompleter {
    Q_OBJECT

public:
    Completion(QPlainTextEdit& editor, Language language);

    /// Shows the suggestions, or hides the popup if there are none. Unless the user asked for them
    /// (`isAsked`), none are shown for a word that is very short or already complete.
    void offer(const CodeText& text, const Vocabulary& api, bool isAsked);
    /// Whether offer() should be called after this key has been typed.
    bool follows(const QKeyEvent& event) const;
    /// Whether the popup is open and handles this key itself.
    bool wants(int key) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const Suggestion& suggestion);

    QPlainTextEdit& editor_;
    Language language_;
    QStandardItemModel model_;
    QList<Suggestion> suggestions_;
    int typed_ = 0; ///< The length of the partial word before the cursor.
};

} // namespace warren
