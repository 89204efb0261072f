#pragma once

#include "ui/panels/code/Vocabulary.h"

#include <QTextBrowser>

namespace warren {

/// A game's API in one language: each thing with its types, what it does and an example.
class ApiView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ApiView(QWidget* parent = nullptr);

    /// With no entries, it shows the protocol, which is then the only way to play.
    void setApi(const Vocabulary& api);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    Vocabulary api_;
};

} // namespace warren
