#include "grading/reports/GradeReport.h"

#include <QJsonArray>

namespace warren {
namespace {

QStringList repeatWords() {
    return {"yes", "own-chance", "kept-state"};
}

QJsonArray idsOf(const Batch& batch, const std::vector<qint64>& indexes) {
    QJsonArray ids;
    for (const qint64 index : indexes)
        ids.append(batch.idOf(index));
    return ids;
}

void addLosses(QJsonObject& json, const Grade& grade) {
    QJsonArray ids;
    QJsonArray examples;
    for (const Loss& loss : grade.losses) {
        if (ids.size() < Grade::lossesKept)
            ids.append(grade.batch.idOf(loss.index));
        QJsonObject example{{"id", grade.batch.idOf(loss.index)},
                            {"index", loss.index},
                            {"steps", loss.steps},
                            {"cause", loss.cause}};
        if (loss.fault)
            example["fault"] = loss.fault->toJson();
        examples.append(example);
    }
    QJsonArray causes;
    for (int cause = 0; cause < std::ssize(grade.causes); ++cause)
        causes.append(
            QJsonObject{{"name", grade.causeName(cause)}, {"games", grade.causes[cause]}});
    json["losses"] = ids;
    json["examples"] = examples;
    json["causes"] = causes;
}

QJsonObject playedToJson(const PlayedGame& played) {
    QJsonObject json{{"won", played.outcome.won},
                     {"steps", played.outcome.steps},
                     {"cause", played.outcome.cause},
                     {"moves", QString::fromLatin1(played.kept.bytes().toBase64())}};
    if (played.fault)
        json["fault"] = played.fault->toJson();
    if (played.opponentFault)
        json["opponentFault"] = played.opponentFault->toJson();
    return json;
}

PlayedGame playedFromJson(const QJsonObject& json) {
    const auto faultAt = [&](const char* key) {
        return json[key].isObject() ? std::optional(Fault::fromJson(json[key].toObject()))
                                    : std::nullopt;
    };
    return {.outcome = {json["won"].toBool(), json["steps"].toInt(), json["cause"].toInt()},
            .fault = faultAt("fault"),
            .kept =
                PackedMoves::fromBytes(QByteArray::fromBase64(json["moves"].toString().toLatin1())),
            .opponentFault = faultAt("opponentFault")};
}

} // namespace

QJsonObject toJson(const ComparedGrade& grading) {
    const Grade& grade = grading.grade;
    QJsonArray checks;
    for (const SizeCheck& check : grade.checks)
        checks.append(QJsonObject{{"size", sizeText(check.size)},
                                  {"games", check.games},
                                  {"wins", check.wins},
                                  {"faults", check.faults},
                                  {"fault", check.firstFault}});
    QJsonObject json{{"game", grade.info().name},
                     {"player", grade.player},
                     {"size", sizeText(grade.batch.size)},
                     {"seed", static_cast<qint64>(grade.batch.seed)},
                     {"games", grade.games},
                     {"wins", grade.wins},
                     {"steps", grade.steps},
                     {"faults", grade.faults},
                     {"unplayed", grade.unplayed},
                     {"interval", QJsonArray{grade.interval().low, grade.interval().high}},

                     {"checks", checks},
                     {"repeats", repeatWords()[static_cast<int>(grade.repeats)]},
                     {"warnings", QJsonArray::fromStringList(warningsOf(grade))}};
    addLosses(json, grade);
    if (!grade.batch.levels.isEmpty()) {
        QJsonArray levels;
        for (const Board& level : grade.batch.levels)
            levels.append(level.id);
        json["levels"] = levels;
    }
    if (const GameType& game = *grade.batch.game; game.otherSide() != nullptr) {
        json["opponent"] = game.opponentName(grade.batch.opponent);
        if (const Forfeits& forfeits = grade.forfeits; forfeits.games > 0)
            json["forfeits"] = QJsonObject{{"games", forfeits.games},
                                           {"unplayed", forfeits.unplayed},
                                           {"first", forfeits.first}};
    }
    if (!grade.otherRules.isEmpty())
        json["writtenFor"] = grade.otherRules;
    if (const QString& name = grade.scoring().terms().figureName; !name.isEmpty())
        json[name] = grade.figure;
    if (grade.scoring().ranksWins()) {
        json["spentInWins"] = grade.spentInWins;
        json["meanSpent"] = grade.meanSpent();
    }
    if (grade.efficiency)
        json["efficiency"] = grade.meanEfficiency();
    if (grade.batch.efficiency == Batch::Efficiency::OwnAndFairBest)
        json["fairEfficiency"] = grade.meanFairEfficiency();
    if (const auto& comparison = grading.comparison) {
        QJsonObject against = toJson({comparison->other, {}});
        against["gained"] = comparison->gained;
        against["lost"] = comparison->lost;
        against["gainedGames"] = idsOf(grade.batch, comparison->gainedGames);
        against["lostGames"] = idsOf(grade.batch, comparison->lostGames);
        against["p"] = comparison->chance();
        json["against"] = against;
    }
    return json;
}

QJsonObject toStoredJson(const Grade& grade) {
    QJsonObject json = toJson({grade, {}});
    QJsonArray kept;
    for (const Loss& loss : grade.losses)
        kept.append(QString::fromLatin1(loss.kept.bytes().toBase64()));
    json["kept"] = kept;
    QJsonArray listed;
    for (const PlayedGame& played : grade.listed)
        listed.append(playedToJson(played));
    if (!listed.isEmpty())
        json["listed"] = listed;
    json["efficiencySum"] = grade.efficiency.value_or(0);
    json["fairEfficiencySum"] = grade.fairEfficiency;
    if (grade.practice)
        json["practice"] = toStoredJson(*grade.practice);
    return json;
}

Grade gradeFromJson(const QJsonObject& json, const Batch& batch) {
    Grade grade(batch, json["player"].toString());
    for (const auto& [key, total] : {std::pair{"games", &grade.games},
                                     {"wins", &grade.wins},
                                     {"steps", &grade.steps},
                                     {"spentInWins", &grade.spentInWins},
                                     {"faults", &grade.faults},
                                     {"unplayed", &grade.unplayed}})
        *total = json[key].toInteger();
    grade.figure = json[grade.scoring().terms().figureName].toInteger();
    if (grade.efficiency)
        grade.efficiency = json["efficiencySum"].toDouble();
    grade.fairEfficiency = json["fairEfficiencySum"].toDouble();
    if (const QJsonObject practice = json["practice"].toObject(); !practice.isEmpty()) {
        grade.batch.practiceGames = practice["games"].toInt();
        grade.practice = std::make_shared<Grade>(gradeFromJson(practice, grade.batch.practice()));
    }
    grade.histogram = {};
    grade.map = {};
    const QJsonValue forfeits = json["forfeits"];
    grade.forfeits = {.games = forfeits["games"].toInteger(),
                      .unplayed = forfeits["unplayed"].toInteger(),
                      .first = forfeits["first"].toString()};
    grade.otherRules = json["writtenFor"].toString();
    grade.repeats = static_cast<Grade::Repeats>(
        std::max<qsizetype>(0, repeatWords().indexOf(json["repeats"].toString())));
    // The last entry counts the program's failures, however many causes an older Warren listed.
    const QJsonArray causes = json["causes"].toArray();
    for (int cause = 0; cause < std::min<qsizetype>(grade.faultCause(), causes.size() - 1); ++cause)
        grade.causes[cause] = causes[cause]["games"].toInteger();
    grade.causes[grade.faultCause()] = causes.isEmpty() ? 0 : causes.last()["games"].toInteger();
    for (const auto& value : json["examples"].toArray()) {
        const QJsonObject example = value.toObject();
        Loss loss{example["index"].toInteger(), example["steps"].toInt(), example["cause"].toInt()};
        if (example.contains("fault")) {
            loss.fault = Fault::fromJson(example["fault"].toObject());
            loss.cause = grade.faultCause();
        }
        loss.kept = PackedMoves::fromBytes(
            QByteArray::fromBase64(json["kept"][std::ssize(grade.losses)].toString().toLatin1()));
        grade.losses.push_back(loss);
    }
    for (const auto& played : json["listed"].toArray())
        grade.listed.push_back(playedFromJson(played.toObject()));
    for (const auto& value : json["checks"].toArray()) {
        const QJsonObject check = value.toObject();
        grade.checks.append({parseSize(check["size"].toString()), check["games"].toInteger(),
                             check["wins"].toInteger(), check["faults"].toInteger(),
                             check["fault"].toString()});
    }
    return grade;
}

} // namespace warren
