#include "classroom/markbook/Judgement.h"

#include "core/LineDiff.h"
#include "core/Text.h"

namespace warren {

QString LineComment::linesText() const {
    return first == last ? Text::tr("line %1").arg(first)
                         : Text::tr("lines %1 to %2").arg(first).arg(last);
}

void Review::toggle(const QString& item) {
    if (!rubricItems.remove(item))
        rubricItems.insert(item);
}

void Review::addComment(const LineComment& comment) {
    const auto place = [](const LineComment& each) { return std::pair(each.file, each.first); };
    comments.insert(std::ranges::upper_bound(comments, place(comment), {}, place), comment);
}

bool Review::hasCommentOn(const QString& file) const {
    return std::ranges::count(comments, file, &LineComment::file) > 0;
}

void Review::followEdit(const QString& file, const QString& before, const QString& after) {
    if (!hasCommentOn(file))
        return;
    // A line that was changed or removed moves to whichever line took its place.
    QList<int> moved{0};
    int reached = 0;
    int kept = 0;
    for (const DiffLine& line : diffLines(before, after)) {
        reached = std::max(reached, line.after);
        kept = line.isChange() ? kept : line.after;
        if (line.before > 0)
            moved.append(line.isChange() ? kept + 1 : kept);
    }
    for (LineComment& comment : comments)
        if (comment.file == file)
            for (int* line : {&comment.first, &comment.last})
                *line = std::max(1, std::min(reached, moved.value(*line, reached)));
}

QJsonObject Review::toJson() const {
    QStringList items = rubricItems.values();
    items.sort();
    QJsonArray listed;
    for (const LineComment& comment : comments)
        listed.append(QJsonObject{{"file", comment.file},
                                  {"first", comment.first},
                                  {"last", comment.last},
                                  {"text", comment.text}});
    QJsonObject json{{"rubric", QJsonArray::fromStringList(items)},
                     {"finished", isRubricFinished},
                     {"comments", listed}};
    if (overturn)
        json["overturn"] = QJsonObject{{"share", overturn->share}, {"reason", overturn->reason}};
    return json;
}

Review Review::fromJson(const JsonFields& fields) {
    constexpr int lastLine = std::numeric_limits<int>::max();
    const QStringList items = fields.texts("rubric");
    Review review{{items.begin(), items.end()}, fields.flag("finished")};
    for (const JsonFields& comment : fields.objects("comments")) {
        comment.require({"file", "first", "last", "text"});
        const auto first = static_cast<int>(comment.whole("first", 1, lastLine));
        review.addComment({comment.text("file"), first,
                           static_cast<int>(comment.whole("last", first, lastLine)),
                           comment.text("text")});
    }
    if (const JsonFields given = fields.object("overturn"); fields.has("overturn")) {
        given.require({"share", "reason"});
        review.overturn = Overturn{given.number("share", 0, 2), given.text("reason")};
    }
    return review;
}

} // namespace warren
