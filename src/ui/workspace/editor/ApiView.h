#pragma once

#include "ui/workspace/editor/Vocabulary.h"

#include <QTextBrowser>

namespace warren {

/// Shows a game's API in one language: the signature, help and an example for each entry.
class ApiView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ApiView(QWidget* parent = nullptr);

    /// An empty `api` shows the protocol's manual, since the protocol is then the only way to play.
    void setApi(const Vocabulary& api);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    Vocabulary api_;
};

} // namespace warren
