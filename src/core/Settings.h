#pragma once

#include <QSettings>
#include <QStringList>

namespace warren {

/// A typed QSettings entry with a default value. Any thread may use it.
template <typename Value>
class Setting {
public:
    explicit Setting(QString key, Value defaultValue = {})
        : key_(std::move(key)), default_(std::move(defaultValue)) {}

    Value get() const { return valueOr(default_); }
    Value valueOr(const Value& otherwise) const {
        const QVariant stored = QSettings().value(key_);
        return stored.isValid() ? qvariant_cast<Value>(stored) : otherwise;
    }
    void set(const Value& value) const {
        // QSettings rewrites its whole file even when the value is unchanged.
        QSettings all;
        if (!all.contains(key_) || qvariant_cast<Value>(all.value(key_)) != value)
            all.setValue(key_, QVariant::fromValue(value));
    }
    void forget() const { QSettings().remove(key_); }

private:
    QString key_;
    Value default_;
};

/// All of Warren's settings. The keys are stored on disk, so they must never change.
namespace settings {

/// Whether the tutorial has been shown.
inline auto wasTaught(const QString& family) {
    return Setting<bool>(family + "/taught");
}
/// Whether the game's second view is the large one.
inline auto swapped(const QString& family) {
    return Setting<bool>(family + "/swapped");
}
inline auto version() {
    return Setting<int>("version");
}
/// The path of a language's compiler or interpreter; empty to look on the PATH.
inline auto toolchain(const QString& language) {
    return Setting<QString>("toolchains/" + language);
}

inline auto geometry() {
    return Setting<QByteArray>("window/geometry");
}
inline auto splitter() {
    return Setting<QByteArray>("window/splitter");
}
inline auto panel() {
    return Setting<int>("window/panel");
}
/// The game family on screen, or empty for the start page.
inline auto family() {
    return Setting<QString>("window/game");
}
inline auto theme() {
    return Setting<int>("theme");
}
inline auto speed() {
    return Setting<int>("speed");
}
/// The desktop's animation preference, which is the default for motion(). GUI thread only.
inline bool desktopAllowsMotion = true;
inline auto motion() {
    return Setting<bool>("motion", desktopAllowsMotion);
}
inline auto sound() {
    return Setting<bool>("sound", true);
}
/// The code font's zoom level, in steps from the default size.
inline auto codeSize() {
    return Setting<int>("code/size");
}
inline auto seenBoards() {
    return Setting<QStringList>("seen");
}
inline auto recentFiles() {
    return Setting<QStringList>("files/recent");
}
inline auto lastFolder() {
    return Setting<QString>("files/folder");
}

inline auto player(const QString& family) {
    return Setting<QString>(family + "/player");
}
inline auto opponent(const QString& family) {
    return Setting<QString>(family + "/opponent");
}
inline auto revealed(const QString& family) {
    return Setting<bool>(family + "/revealed");
}
/// The file that is open in the editor.
inline auto program(const QString& family) {
    return Setting<QString>(family + "/program");
}

/// What identifies each project that has been open, by the path of its main file; see
/// KnownProjects.
inline auto knownProjects() {
    return Setting<QVariantMap>("files/known");
}
/// Whether the student last worked on the game's handout, and not on a player.
inline auto writesHandout(const QString& family) {
    return Setting<bool>(family + "/handout");
}

/// The level file chosen for a handout, or empty for the handout's own level.
inline auto handoutLevel(const QString& handout) {
    return Setting<QString>(handout + "/level");
}

inline auto classPath() {
    return Setting<QString>("class/path");
}
/// The options last used to mark a download. `digest` is the digest of the download's path.
inline auto classTerms(const QString& digest) {
    return Setting<QVariantMap>("class/terms/" + digest);
}
/// The keys under which the first release stored the options for the class at classPath().
inline auto oldClassTerm(const QString& name) {
    return Setting<QVariant>("class/" + name);
}
/// The file chosen for grading for each student in a download.
inline auto classChoices(const QString& digest) {
    return Setting<QVariantMap>("class/choices/" + digest);
}
/// The latest marking made of a download.
inline auto classMarking(const QString& digest) {
    return Setting<QString>("class/marking/" + digest);
}
inline auto recentMarkings() {
    return Setting<QStringList>("class/recent");
}
/// The assignment file that a student has open.
inline auto assignment() {
    return Setting<QString>("assignment/path");
}

} // namespace settings

} // namespace warren
