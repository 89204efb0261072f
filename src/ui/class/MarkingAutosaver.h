#pragma once

#include "classroom/markbook/MarkbookStore.h"
#include "ui/common/Task.h"

#include <QTimer>

namespace warren {

/// Saves an open marking shortly after each change, without holding up the window.
class MarkingAutosaver : public QObject {
    Q_OBJECT

public:
    explicit MarkingAutosaver(std::shared_ptr<MarkbookStore> store);

    const MarkbookStore& store() const { return *store_; }
    const QString& path() const { return store_->path(); }
    bool isSaved() const { return store_->savedRevision() == revision_; }
    void saveSoon(const Markbook& book);
    /// Saves any unsaved change now. Throws InputError.
    void flush();

Q_SIGNALS:
    void saved();
    void failed(const QString& message);

private:
    void startSaving();

    std::shared_ptr<MarkbookStore> store_; ///< Shared with the thread that writes.
    Markbook book_;
    int revision_ = 0;
    QTimer timer_;
    Task writer_;
};

} // namespace warren
