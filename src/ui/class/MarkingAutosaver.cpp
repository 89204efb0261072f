#include "ui/class/MarkingAutosaver.h"

namespace warren {

MarkingAutosaver::MarkingAutosaver(std::shared_ptr<MarkbookStore> store)
    : store_(std::move(store)) {
    constexpr int pause = 500;
    timer_.setSingleShot(true);
    timer_.setInterval(pause);
    connect(&timer_, &QTimer::timeout, this, &MarkingAutosaver::startSaving);
    connect(&writer_, &Task::failed, this,
            [this](const QString& message) { Q_EMIT failed(message); });
}

void MarkingAutosaver::saveSoon(const Markbook& book) {
    book_ = book;
    ++revision_;
    if (!timer_.isActive())
        timer_.start();
}

void MarkingAutosaver::startSaving() {
    if (writer_.isRunning()) {
        timer_.start();
        return;
    }
    writer_.start([this, store = store_, book = book_,
                   revision = revision_](const Cancel&, const Task::Post&) -> Task::Callback {
        store->save(book, revision);
        return [this] { Q_EMIT saved(); };
    });
}

void MarkingAutosaver::flush() {
    timer_.stop();
    store_->save(book_, revision_);
    Q_EMIT saved();
}

} // namespace warren
