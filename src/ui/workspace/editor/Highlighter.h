#pragma once

#include "programs/languages/Language.h"

#include <QSyntaxHighlighter>

namespace warren {

/// Colours Java, Python and C++. With no language, it colours only a level file's comments.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setLanguage(std::optional<Language> language);

protected:
    void highlightBlock(const QString& text) override;

private:
    void highlightWords(const QString& text, Language language);

    std::optional<Language> language_;
};

} // namespace warren
