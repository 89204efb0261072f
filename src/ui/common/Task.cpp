#include "ui/common/Task.h"

#include <QThread>

namespace warren {

Task::Task(QObject* parent) : QObject(parent) {
    connect(this, &Task::posted, this, &Task::runNextPosted, Qt::QueuedConnection);
}

Task::~Task() {
    if (current_)
        current_->request();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Task::cancel() {
    if (!current_)
        return;
    std::exchange(current_, nullptr)->request();
    Q_EMIT runningChanged();
}

void Task::startIf(bool isLong, Work work) {
    if (isLong) {
        start(std::move(work));
        return;
    }
    cancel();
    work(Cancel(), [](const Callback& callback) { callback(); })();
}

void Task::start(Work work) {
    if (current_)
        current_->request();
    current_ = std::make_shared<Cancel>();
    const Post post = [this, cancel = current_](Callback callback) {
        const std::lock_guard lock(mutex_);
        posted_.emplace_back([cancel, callback = std::move(callback)] {
            if (!cancel->isRequested())
                callback();
        });
        Q_EMIT posted(QPrivateSignal());
    };
    QThread* thread = QThread::create([this, post, work = std::move(work), cancel = current_] {
        Callback done;
        try {
            done = work(*cancel, post);
        } catch (const ProgramError& error) {
            done = [this, error] { Q_EMIT failed(error.message(), error.diagnostics); };
        } catch (const std::exception& error) {
            done = [this, message = QString::fromUtf8(error.what())] {
                Q_EMIT failed(message, {});
            };
        }
        post([this, done] {
            current_.reset();
            done();
            Q_EMIT runningChanged();
        });
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    Q_EMIT runningChanged();
}

void Task::runNextPosted() {
    std::unique_lock lock(mutex_);
    const Callback callback = std::move(posted_.front());
    posted_.pop_front();
    lock.unlock();
    callback();
}

} // namespace warren
