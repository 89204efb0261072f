#pragma once

#include "classroom/reports/Delivery.h"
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

    /// Opens any of a teacher's files: a download, a marking, an assignment or a gradebook.
    void open(const QString& path);
    /// Asks for an assignment's terms, and saves them.
    void setAssignment();
    /// Returns null if no marking is open.
    const MarkingDocument* document() const { return document_.get(); }
    /// Returns whether the window is reading, grading or writing in the background.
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
    /// Runs `action` whenever `trigger` fires, and reports any InputError in the banner.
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
    /// `written` names the game or handout that most of the download's work is written for.
    void startMarking(const Markbook& fresh, const QString& written);
    void addDownload(const QString& path);
    void readWithSameTerms(const QString& path, const Layout* layout,
                           const std::function<void(const Markbook&)>& then);
    void addWork(const Markbook& newer);
    void readAs(const Layout& layout);
    /// Reads a gradebook or a list of groups, and asks for the file if `given` is empty. Returns
    /// false if the teacher cancels.
    bool readGradebook(const QString& given);
    void setTerms(const Assignment& assignment, Seed seed);
    void setDocument(std::unique_ptr<MarkingDocument> document);
    /// Returns false if the marking cannot be saved and the teacher chooses to keep it open.
    bool closeDocument();
    void saveAs();
    void remember() const;

    // ClassWindowOutputs.cpp
    void connectOutputs();
    /// Writes an output on another thread, and returns any notes for the teacher.
    using Writer = std::function<QStringList(const Report&, const QString& path, const Cancel&)>;
    /// Asks where to write: a file whose name ends in `name`, or a folder if `name` is empty.
    /// Returns false if the teacher cancels.
    bool send(const QString& name, const Writer& write);
    /// Shows what will be sent, and returns whether the teacher goes on.
    bool confirm(const Delivery& delivery);
    void sendMarks();
    void sendFeedback();

    Ui::ClassWindow ui_{};
    std::unique_ptr<MarkingDocument> document_;
    Anonymizer anonymizer_;
    QPointer<QDialog> playWindow_; ///< The open window that runs students' programs, if any.
    Task task_;
};

} // namespace warren
