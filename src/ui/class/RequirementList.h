#pragma once

#include "classroom/Job.h"

#include <QTreeWidget>

namespace warren {

/// How a student's handout stands to each requirement, with a tick box on those that the teacher
/// has to check.
class RequirementList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RequirementList(QWidget* parent = nullptr);

    void showStudent(const Student& student, const Handout& handout);

Q_SIGNALS:
    /// Nothing if it is back to unchecked.
    void judged(const QString& requirement, std::optional<bool> holds);
};

} // namespace warren
