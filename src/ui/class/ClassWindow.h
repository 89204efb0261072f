#pragma once

#include "ui_ClassWindow.h"

#include <QDialog>
#include <QPointer>

namespace warren {

/// The teacher's window: one marking at a time, from the download to the gradebook.
class ClassWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit ClassWindow(QWidget* parent = nullptr);
    ~ClassWindow() override;
    Q_DISABLE_COPY_MOVE(ClassWindow)

    /// Takes whatever a teacher has: a download, a marking, an assignment or a gradebook.
    void open(const QString& path);
    /// Asks for an assignment's terms, and saves them.
    void setAssignment();
    /// Null if no marking is open.
    const MarkingDocument* document() const { return document_.get(); }
    /// Whether it is reading, grading or writing.
    bool isBusy() const { return task_.isRunning() || (document_ && document_->isGrading()); }

Q_SIGNALS:
    void gameChosen(const warren::Board& board, const warren::PlayerChoice& player,
                    const warren::OpponentChoice& opponent);
    void recordChosen(const warren::Record& record);
    void helpWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const Markbook& book() const { return document_->book(); }
    /// Runs `action` when `trigger` is, and reports any bad input.
    void on(QAction* trigger, const std::function<void()>& action);
    void connectJudging();
    void refresh();
    void showState();
    void showWarnings();
    void showSideBySide();
    void showLeague();
    void showHandout(const QString& who, const QList<SourceFile>& files);

    // ClassWindowInputs.cpp
    void connectInputs();
    void openMarking(const QString& path, const std::function<void()>& then = {});
    void readDownload(const QString& path);
    /// `written` names what most of its work is written for.
    void startMarking(const Markbook& fresh, const QString& written);
    void addDownload(const QString& path);
    void addWork(const Markbook& newer);
    void readAs(const Layout& layout);
    /// Asks for the file if none is given. False if the teacher changes their mind.
    bool readGradebook(const QString& given);
    void setTerms(const Assignment& assignment, Seed seed);
    void setDocument(std::unique_ptr<MarkingDocument> document);
    /// False if the marking could not be saved, and the teacher will not lose it.
    bool closeDocument();
    void saveAs();
    void remember() const;

    // ClassWindowOutputs.cpp
    void connectOutputs();
    /// Works on another thread, and returns what else there is to say.
    using Writer = std::function<QStringList(const Markbook&, const QString& path, const Cancel&)>;
    /// Asks for a file whose name ends in `name`, or for a folder if that is empty.
    void send(const QString& name, const Writer& write);

    Ui::ClassWindow ui_{};
    std::unique_ptr<MarkingDocument> document_;
    Anonymizer anonymizer_;
    QPointer<QDialog> onShow_; ///< The window in which students' programs are running, if any.
    Task task_;
};

} // namespace warren
