#pragma once

#include "classroom/Job.h"

/// A student as a marking's file holds them. Whatever reads throws InputError for any damage.
namespace warren {

/// The texts of a class's files, each once.
struct TextTable {
    QStringList all;
    QHash<QString, int> indexes;

    int indexOf(const QString& text);
};

QJsonObject studentToJson(const Student& student, const Job& job, TextTable& texts);
Student studentFromJson(const JsonFields& fields, const Job& job, const QStringList& texts);

QJsonObject gradeToJson(const Grade& grade);
Grade checkedGrade(const JsonFields& fields, const Batch& batch);
/// Decodes Base64.
QByteArray bytesOf(const QString& text);

} // namespace warren
