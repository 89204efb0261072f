#include "ui/page/RecordWriter.h"

#include "core/InputError.h"
#include "games/RecordFile.h"

#include <QScopeGuard>

namespace warren {
namespace {

/// Returns a function that saves a copy of the game and returns the reason for any failure.
auto makeSaveJob(const QString& path, const Timeline& timeline) {
    return [path, record = timeline.record(), cursor = timeline.cursor()] {
        try {
            recordfile::save(path, record, cursor);
            return QString();
        } catch (const InputError& error) {
            return error.message();
        }
    };
}

} // namespace

RecordWriter::RecordWriter() {
    connect(this, &RecordWriter::written, this, &RecordWriter::reportNext, Qt::QueuedConnection);
}

void RecordWriter::write(const QString& path, const Timeline& timeline, const Done& done) {
    if (!isBusy() && timeline.length() <= Timeline::longGame && timeline.record().traces.isEmpty())
        done(makeSaveJob(path, timeline)());
    else
        writeLater(path, timeline, done);
}

void RecordWriter::writeLater(const QString& path, const Timeline& timeline, const Done& done) {
    const auto previous = isBusy() ? pending_.back().problem : std::shared_future<QString>();
    auto work = [this, previous, save = makeSaveJob(path, timeline)] {
        const auto tell = qScopeGuard([this] { Q_EMIT written(QPrivateSignal()); });
        if (previous.valid())
            previous.wait();
        return save();
    };
    pending_.push_back({std::async(std::launch::async, std::move(work)), done});
}

void RecordWriter::reportNext() {
    const Save save = std::move(pending_.front());
    pending_.pop_front();
    save.done(save.problem.get());
}

void RecordWriter::finish() {
    if (isBusy())
        pending_.back().problem.wait();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace warren
