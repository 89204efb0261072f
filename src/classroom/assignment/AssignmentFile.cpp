#include "classroom/assignment/Assignment.h"
#include "classroom/time/Timing.h"

#include <QJsonDocument>

namespace warren {
namespace {

QList<SourceFile> sourceFilesIn(const QList<JsonFields>& listed) {
    QList<SourceFile> files;
    for (const JsonFields& file : listed) {
        file.require({"path", "text"});
        files.append({file.text("path"), file.text("path").section('/', -1), file.text("text")});
    }
    return files;
}

QJsonArray listOfSources(const QList<SourceFile>& files) {
    QJsonArray listed;
    for (const SourceFile& file : files)
        listed.append(QJsonObject{{"path", file.path}, {"text", file.text}});
    return listed;
}

QList<Board> levelsIn(const JsonFields& fields) {
    QList<Board> levels;
    for (const JsonFields& level : fields.objects("levels"))
        levels.append({level.text("id"), level.text("text")});
    return levels;
}

QJsonArray listOfLevels(const QList<Board>& levels) {
    QJsonArray listed;
    for (const Board& level : levels)
        listed.append(QJsonObject{{"id", level.id}, {"text", level.level}});
    return listed;
}

void readTask(const JsonFields& fields, PlayerTask& task, MarkScheme& scheme) {
    if (fields.has("size"))
        task.size = parseSize(fields.text("size").trimmed());
    task.setLevels(levelsIn(fields));
    task.games = fields.whole("games", 1, Batch::mostGames, task.games);
    task.opponent = fields.text("opponent");
    task.opponentFiles = sourceFilesIn(fields.objects("opponentFiles"));
    if (fields.has("scale"))
        scheme.scale =
            static_cast<MarkScheme::Scale>(fields.oneOf("scale", MarkScheme::scaleWords()));
    if (fields.has("fullMarksAt"))
        scheme.fullMarksAt = fields.number("fullMarksAt", MarkScheme::leastFullMarksAt, 100);
    scheme.sizePenalty = fields.number("sizePenalty", 0, 100, scheme.sizePenalty);
}

void readTask(const JsonFields& fields, HandoutTask& task, MarkScheme& scheme) {
    task.setLevels(levelsIn(fields));
    const JsonFields weights = fields.object("weights");
    QStringList pairs;
    for (const QString& name : weights.json().keys())
        pairs.append(name + '=' +
                     QString::number(weights.number(name, 0, MarkScheme::mostPoints), 'g', 16));
    scheme.weights = readWeights(pairs.join(','), task.handout->facts().requirements);
}

QJsonObject taskToJson(const PlayerTask& task, const MarkScheme& scheme) {
    QJsonObject json{{"size", sizeText(task.size)},
                     {"levels", listOfLevels(task.levels)},
                     {"games", task.games},
                     {"scale", MarkScheme::scaleWords()[static_cast<int>(scheme.scale)]},
                     {"sizePenalty", scheme.sizePenalty}};
    if (scheme.fullMarksAt)
        json["fullMarksAt"] = *scheme.fullMarksAt;
    if (!task.opponent.isEmpty()) {
        json["opponent"] = task.opponent;
        json["opponentFiles"] = listOfSources(task.opponentFiles);
    }
    return json;
}

QJsonObject taskToJson(const HandoutTask& task, const MarkScheme& scheme) {
    QJsonObject weights;
    for (const auto& [requirement, weight] : scheme.weights.toStdMap())
        weights[requirement] = weight;
    return {{"levels", task.level ? listOfLevels({*task.level}) : QJsonArray()},
            {"weights", weights}};
}

/// In version 1, a weight for extra credit counted in tenths of the other weights' total.
QJsonObject upgradedWeights(const JsonFields& weights, const Handout& handout) {
    const QList<Requirement>& all = handout.facts().requirements;
    QJsonObject json = weights.json();
    // Version 1 did not check the shape of Demon Hunt's classes.
    if (handout.facts().name == "demon-handout")
        json["shape"] = 0;
    Weights others;
    for (const QString& name : json.keys())
        others[name] = JsonFields(json).number(name, 0, MarkScheme::mostPoints);
    for (const Requirement& requirement : all)
        if (requirement.isExtra && others.contains(requirement.name))
            json[requirement.name] = others[requirement.name] * totalWeight(all, others) / 10;
    return json;
}

/// Spells out what version 1 took for granted, so that an old assignment gives the same marks.
QJsonObject upgradeAssignment(QJsonObject json, int /*from*/) {
    const JsonFields old(json);
    if (const Handout* handout = handoutNamed(old.text("game").trimmed().toLower())) {
        json["weights"] = upgradedWeights(old.object("weights"), *handout);
        return json;
    }
    const QString scale = MarkScheme::scaleWords()[old.oneOf("scale", MarkScheme::scaleWords())];
    json["scale"] = scale;
    json["sizePenalty"] = 0;
    if (scale == "efficiency")
        json["fullMarksAt"] = 100;
    return json;
}

} // namespace

const JsonFormat& Assignment::format() {
    static const JsonFormat format{"warren-assignment", 2,
                                   "assignment",        Text::tr("assignment"),
                                   16 * megabyte,       upgradeAssignment};
    return format;
}

Assignment Assignment::open(const QString& path) {
    Assignment assignment;
    format().read(path, [&](const JsonFields& fields) { assignment = fromJson(fields); });
    return assignment;
}

Assignment Assignment::fromJson(const JsonFields& fields) {
    fields.require({"game", "points"});
    Assignment assignment = named(fields.text("game"));
    assignment.title = excerpt(fields.text("title"), 200);
    assignment.brief = fields.text("brief");
    for (const QString& language : fields.texts("languages"))
        assignment.languages.append(languageNamed(language));
    assignment.starter = sourceFilesIn(fields.objects("starter"));
    if (fields.has("coach"))
        assignment.coach = static_cast<Coach>(fields.oneOf("coach", coachWords()));
    MarkScheme& scheme = assignment.scheme;
    scheme.points = fields.number("points", MarkScheme::leastPoints, MarkScheme::mostPoints);
    scheme.rubric = Rubric::fromJson(fields);
    scheme.latePenalty = fields.number("latePenalty", 0, 100);
    scheme.isPenaltyBySystem = fields.oneOf("lateBy", MarkScheme::penaltyByWords()) == 1;
    if (fields.has("due"))
        scheme.due = parseDueDate(fields.text("due"));
    std::visit([&](auto& task) { readTask(fields, task, scheme); }, assignment.task);
    assignment.check();
    return assignment;
}

QJsonObject Assignment::toJson() const {
    QJsonArray allowed;
    for (const Language language : languages)
        allowed.append(supportFor(language).facts().name);
    QJsonObject json =
        std::visit([this](const auto& each) { return taskToJson(each, scheme); }, task);
    json["game"] = name();
    json["title"] = title;
    json["brief"] = brief;
    json["coach"] = coachWords()[static_cast<int>(coach)];
    json["languages"] = allowed;
    json["starter"] = listOfSources(starter);
    json["points"] = scheme.points;
    scheme.rubric.addTo(json);
    json["latePenalty"] = scheme.latePenalty;
    json["lateBy"] = MarkScheme::penaltyByWords()[scheme.isPenaltyBySystem ? 1 : 0];
    if (scheme.due.isValid())
        json["due"] = scheme.due.toString(Qt::ISODate);
    return json;
}

QByteArray Assignment::fileBytes() const {
    QByteArray text = QJsonDocument(format().stamped(toJson())).toJson();
    if (text.size() > format().sizeLimit)
        throw InputError(Text::tr("The assignment is larger than the limit of %1 MB.")
                             .arg(format().sizeLimit / megabyte));
    return text;
}

void Assignment::save(const QString& path) const {
    check();
    writeFile(path, fileBytes());
}

} // namespace warren
