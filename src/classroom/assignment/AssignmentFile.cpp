#include "classroom/assignment/Assignment.h"
#include "core/InputError.h"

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

} // namespace

const JsonFormat& Assignment::format() {
    static const JsonFormat format{"warren-assignment", 1, "assignment", Text::tr("assignment"),
                                   16 * megabyte};
    return format;
}

Assignment Assignment::open(const QString& path) {
    Assignment assignment;
    format().read(path, [&](const JsonFields& fields) { assignment = fromJson(fields); });
    return assignment;
}

Assignment Assignment::fromJson(const JsonFields& fields) {
    fields.require({"game", "points"});
    Assignment set = named(fields.text("game"));
    set.title = excerpt(fields.text("title"), 200);
    set.brief = fields.text("brief");
    if (fields.has("size"))
        set.size = parseSize(fields.text("size").trimmed());
    for (const JsonFields& level : fields.objects("levels"))
        set.levels.append({level.text("id"), level.text("text")});
    set.games = fields.whole("games", 1, Batch::mostGames,
                             set.levels.isEmpty() ? set.games : set.levels.size());
    for (const QString& language : fields.texts("languages"))
        set.languages.append(languageNamed(language));
    set.starter = sourceFilesIn(fields.objects("starter"));
    set.opponent = fields.text("opponent");
    set.opponentFiles = sourceFilesIn(fields.objects("opponentFiles"));
    set.marking = {fields.number("points", leastPoints, mostPoints),
                   static_cast<Marking::Scale>(fields.oneOf("scale", scaleWords()))};
    const JsonFields weights = fields.object("weights");
    QStringList pairs;
    for (const QString& name : weights.json().keys())
        pairs.append(name + '=' + QString::number(weights.number(name, 0, mostPoints)));
    if (set.handout != nullptr)
        set.weights = readWeights(pairs.join(','), set.handout->facts().requirements);
    set.latePenalty = fields.number("latePenalty", 0, 100);
    set.check();
    return set;
}

QJsonObject Assignment::toJson() const {
    QJsonArray boards;
    for (const Board& board : levels)
        boards.append(QJsonObject{{"id", board.id}, {"text", board.level}});
    QJsonArray allowed;
    for (const Language language : languages)
        allowed.append(supportFor(language).facts().name);
    QJsonObject weighed;
    for (const auto& [requirement, weight] : weights.toStdMap())
        weighed[requirement] = weight;
    QJsonObject json{
        {"title", title},           {"brief", brief},
        {"game", name()},           {"size", sizeText(size)},
        {"levels", boards},         {"games", games},
        {"languages", allowed},     {"starter", listOfSources(starter)},
        {"points", marking.points}, {"scale", scaleWords()[static_cast<int>(marking.scale)]},
        {"weights", weighed},       {"latePenalty", latePenalty}};
    if (!opponent.isEmpty()) {
        json["opponent"] = opponent;
        json["opponentFiles"] = listOfSources(opponentFiles);
    }
    return json;
}

QByteArray Assignment::bytes() const {
    QByteArray text = QJsonDocument(format().stamped(toJson())).toJson();
    if (text.size() > format().sizeLimit)
        throw InputError(Text::tr("The assignment is larger than the limit of %1 MB.")
                             .arg(format().sizeLimit / megabyte));
    return text;
}

void Assignment::save(const QString& path) const {
    check();
    writeFile(path, bytes());
}

} // namespace warren
