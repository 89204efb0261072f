#include "ui/page/RecordWriter.h"

#include "core/InputError.h"
#include "games/RecordFile.h"

namespace warren {

void RecordWriter::write(const QString& path, const Timeline& timeline, const Done& done) {
    const auto save = [path, record = timeline.record(), cursor = timeline.cursor()] {
        try {
            recordfile::save(path, record, cursor);
            return QString();
        } catch (const InputError& error) {
            return error.message();
        }
    };
    if (!isBusy() && timeline.length() <= Timeline::longGame) {
        done(save());
        return;
    }
    ++pending_;
    pool_.start([this, save, done] {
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
