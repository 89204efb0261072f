#include "ui/workspace/history/History.h"

#include "core/InputError.h"
#include "core/Text.h"
#include "grading/reports/GradeReport.h"
#include "programs/find/Finder.h"
#include "ui/common/Store.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace warren {
namespace {

JsonFormat versionFormat() {
    return {"warren-version", 1, "json", Text::tr("version of your code"), 64 * megabyte};
}

QJsonArray sourcesToJson(const QList<SourceFile>& files) {
    QJsonArray list;
    for (const SourceFile& file : files)
        list.append(QJsonObject{{"path", file.path}, {"name", file.name}, {"text", file.text}});
    return list;
}

QByteArray bytesOfVersion(const Version& version) {
    QJsonObject json{{"time", version.time.toUTC().toString(Qt::ISODateWithMs)},
                     {"files", sourcesToJson(version.files)}};
    if (const auto& summary = version.summary)
        json["grade"] = QJsonObject{{"share", summary->share},
                                    {"games", summary->games},
                                    {"game", summary->game},
                                    {"boards", summary->boards}};
    return QJsonDocument(versionFormat().stamped(json)).toJson();
}

/// Throws InputError if the file is too new or is damaged. A damaged file is also moved aside.
Version readVersion(const QString& path) {
    Version version;
    store::readJson(versionFormat(), path, [&](const JsonFields& fields) {
        version.time = QDateTime::fromString(fields.text("time"), Qt::ISODateWithMs);
        for (const JsonFields& file : fields.objects("files")) {
            file.require({"text"});
            const QString place = file.text("path");
            if (!QDir::isRelativePath(place) || !languageOfFile(place))
                throw InputError(Text::tr("\"%1\" is not a source file.").arg(excerpt(place)));
            version.files.append({place, file.text("name"), file.text("text")});
        }
        if (!version.time.isValid() || version.files.isEmpty())
            throw InputError(Text::tr("Its time or its files are missing."));
        if (const JsonFields grade = fields.object("grade"); grade.has("games"))
            version.summary = {grade.number("share", 0, 1),
                               grade.whole("games", 1, Batch::mostGames), grade.text("game"),
                               grade.text("boards")};
    });
    return version;
}

} // namespace

GradeSummary GradeSummary::of(const Grade& grade) {
    const Batch& batch = grade.batch;
    std::optional<PlayerId> opponent = batch.opponent;
    if (opponent && opponent->isProgram())
        opponent = PlayerId::program(labelOfPlayer(opponent->name()));
    const QString boards = sidesOf(*batch.game, batch.boardsText(), opponent);
    return {grade.efficiency ? grade.meanEfficiency() : grade.rate(), grade.games,
            grade.info().name, boards};
}

QString Version::title() const {
    return Text::tr("Version %1").arg(number);
}

bool Version::hasSameFiles(const QList<SourceFile>& others) const {
    return std::ranges::equal(files, others, [](const SourceFile& one, const SourceFile& other) {
        return one.path == other.path && one.text == other.text;
    });
}

PlayerChoice Version::player() const {
    return {
        PlayerId::program(title()),
        [files = files, name = title()](const GameType& game, const Cancel& cancel, Tracing first) {
            const FoundPlayer pick = findPlayer(files, {&game, files[0].path, true});
            if (!pick.source)
                throw pick.obstacle.value_or(ProgramError(ProgramError::Stage::NoPlayer,
                                                          Text::tr("%1 has no player.").arg(name)));
            return ComputerPlayer::built(game, name, *pick.source,
                                         platform::Sandbox::best() != nullptr, cancel, {}, first);
        }};
}

History::History(const QString& mainFile)
    : folder_(store::pathOf("history/" +
                            store::digestOf(QFileInfo(mainFile).absoluteFilePath().toUtf8()))) {}

QList<Version> History::versions(QStringList* errors) const {
    QList<Version> all;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            all.append(readVersion(file.filePath()));
        } catch (const InputError& error) {
            if (errors != nullptr)
                errors->append(error.message());
        }
    }
    std::ranges::stable_sort(all, {}, &Version::time);
    int number = 0;
    for (Version& version : all)
        version.number = ++number;
    return all;
}

void History::keep(const QList<SourceFile>& files,
                   const std::optional<GradeSummary>& summary) const {
    const QString path = pathOf(files);
    const bool isKept = QFile::exists(path);
    if (isKept && !summary)
        return;
    Version version = isKept ? readVersion(path) : Version{0, QDateTime::currentDateTime(), files};
    version.summary = summary;
    writeFileAndFolder(path, bytesOfVersion(version));
    if (QDir(folder_, "*.json").count() > mostVersions)
        prune();
}

QString History::pathOf(const QList<SourceFile>& files) const {
    return folder_ + '/' + store::digestOf(QJsonDocument(sourcesToJson(files)).toJson()) + ".json";
}

void History::prune() const {
    QList<Version> all = versions();
    if (all.size() <= mostVersions)
        return;
    const auto shareOf = [](const Version& version) {
        return version.summary ? version.summary->share : -1;
    };
    const qsizetype excess = all.size() - mostVersions;
    if (const auto best = std::ranges::max_element(all, {}, shareOf); best->summary)
        all.erase(best);
    for (const Version& version : all.first(excess))
        QFile::remove(pathOf(version.files));
}

void History::moveTo(const QString& mainFile) const {
    QDir().rename(folder_, History(mainFile).folder_);
}

} // namespace warren
