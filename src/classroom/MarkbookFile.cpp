#include "classroom/Markbook.h"
#include "classroom/StudentJson.h"
#include "core/InputError.h"

#include <QJsonDocument>

namespace warren {

const JsonFormat& Markbook::format() {
    static const JsonFormat format{"warren-marking", 1, "marking", Text::tr("marking"),
                                   1024 * megabyte};
    return format;
}

void Markbook::save(const QString& path) const {
    TextTable texts;
    QJsonArray people;
    for (const Student& student : students)
        people.append(studentToJson(student, *job, texts));
    QJsonObject json{
        {"terms", assignment().toJson()},
        {"seed", static_cast<qint64>(job->batch().seed)},
        {"budget", budget},
        {"origin", QJsonObject{{"path", downloadPath},
                               {"layout", layout->name},
                               {"contents", contents},
                               {"systemFiles", QJsonArray::fromStringList(systemFiles)}}},
        {"students", people},
        {"texts", QJsonArray::fromStringList(texts.all)}};
    if (baselines) {
        QJsonArray grades;
        for (const Grade& grade : *baselines)
            grades.append(gradeToJson(grade));
        json["yardsticks"] = grades;
    }
    if (gradebook)
        json["gradebook"] =
            QJsonObject{{"bytes", QString::fromLatin1(gradebook->sheet.bytes().toBase64())},
                        {"column", column}};
    const QByteArray bytes = QJsonDocument(format().stamped(json)).toJson(QJsonDocument::Compact);
    if (bytes.size() > format().sizeLimit)
        throw InputError(Text::tr("Cannot save %1: it is larger than the limit of %2 MB.")
                             .arg(path, QString::number(format().sizeLimit / megabyte)));
    writeFileAndFolder(path, bytes);
}

Markbook Markbook::open(const QString& path) {
    Markbook book;
    format().read(path, [&](const JsonFields& fields) {
        constexpr qint64 largestSeed = (qint64{1} << 48) - 1;
        fields.require({"terms", "seed", "origin", "students", "texts"});
        book.job = Job::of(Assignment::fromJson(fields.object("terms")),
                           static_cast<Seed>(fields.whole("seed", 0, largestSeed)));
        book.budget = fields.whole("budget", 0, Job::Running::mostBudget);
        const JsonFields origin = fields.object("origin");
        book.downloadPath = origin.text("path");
        book.layout = &layoutNamed(origin.text("layout").trimmed());
        book.contents = origin.text("contents");
        book.systemFiles = origin.texts("systemFiles");
        const QStringList texts = fields.texts("texts");
        for (const JsonFields& student : fields.objects("students")) {
            try {
                book.students.append(studentFromJson(student, *book.job, texts));
            } catch (const InputError& error) {
                throw error.in(Text::tr("Student %1").arg(book.students.size() + 1));
            }
        }
        if (fields.has("yardsticks")) {
            std::vector<Grade> grades;
            for (const JsonFields& grade : fields.objects("yardsticks"))
                grades.push_back(checkedGrade(grade, book.job->batch()));
            book.baselines = std::make_shared<std::vector<Grade>>(std::move(grades));
        }
        if (const JsonFields kept = fields.object("gradebook"); fields.has("gradebook"))
            book.setGradebook(Gradebook::read(bytesOf(kept.text("bytes"))), kept.text("column"));
    });
    return book;
}

} // namespace warren
