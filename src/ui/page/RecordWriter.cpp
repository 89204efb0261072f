#include "ui/page/RecordWriter.h"

#include "core/InputError.h"
#include "games/RecordFile.h"

namespace warren {
namespace {

/// What saves the game as it is now, and gives the reason for a failure.
auto saving(const QString& path, const Timeline& timeline) {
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

void RecordWriter::write(const QString& path, const Timeline& timeline, const Done& done) {
    if (!isBusy() && timeline.length() <= Timeline::longGame)
        done(saving(path, timeline)());
    else
        writeLater(path, timeline, done);
}

void RecordWriter::writeLater(const QString& path, const Timeline& timeline, const Done& done) {
    ++pending_;
    pool_.start([this, save = saving(path, timeline), done] {
        QMetaObject::invokeMethod(
            this,
            [this, done, problem = save()] {
                --pending_;
                done(problem);
            },
            Qt::QueuedConnection);
    });
}

void RecordWriter::finish() {
    pool_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace warren
