#pragma once

#include "classroom/markbook/Student.h"

#include <QTreeWidget>

namespace warren {

/// Lists whether a student's work meets each of a handout's requirements. The teacher ticks
/// or clears a box to check a requirement by hand, or to overturn its result.
class RequirementList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RequirementList(QWidget* parent = nullptr);

    void showStudent(const Student& student);

Q_SIGNALS:
    /// `holds` is nullopt if the teacher has withdrawn the verdict.
    void judged(const QString& requirement, std::optional<bool> holds);
};

} // namespace warren
