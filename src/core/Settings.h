#pragma once

#include <QSettings>
#include <QStringList>

namespace warren {

/// One thing that is remembered between runs. Any thread may use it.
template <typename Value>
class Setting {
public:
    explicit Setting(QString key, Value usual = {})
        : key_(std::move(key)), usual_(std::move(usual)) {}

    Value get() const { return valueOr(usual_); }
    Value valueOr(const Value& otherwise) const {
        const QVariant stored = QSettings().value(key_);
        return stored.isValid() ? qvariant_cast<Value>(stored) : otherwise;
    }
    void set(const Value& value) const {
        // QSettings writes its whole file again, even for a value that it already has.
        QSettings all;
        if (!all.contains(key_) || qvariant_cast<Value>(all.value(key_)) != value)
            all.setValue(key_, QVariant::fromValue(value));
    }
    void forget() const { QSettings().remove(key_); }

private:
    QString key_;
    Value usual_;
};

/// Every setting. The keys are stored, so they never change.
namespace settings {

/// Whether the card on how to play has been shown.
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
/// The family of games in front; empty for the start page.
inline auto family() {
    return Setting<QString>("window/game");
}
inline auto theme() {
    return Setting<int>("theme");
}
inline auto speed() {
    return Setting<int>("speed");
}
/// What the desktop asks for, which holds until the user chooses. Only the window's thread uses it.
inline bool desktopAllowsMotion = true;
inline auto motion() {
    return Setting<bool>("motion", desktopAllowsMotion);
}
/// How many steps larger than usual code is shown.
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
/// The file in the editor.
inline auto program(const QString& family) {
    return Setting<QString>(family + "/program");
}

/// The file of the level that a handout is set on; empty for its own.
inline auto handoutLevel(const QString& handout) {
    return Setting<QString>(handout + "/level");
}

inline auto classPath() {
    return Setting<QString>("class/path");
}
/// The terms that the download whose path has this digest was last marked on.
inline auto classTerms(const QString& digest) {
    return Setting<QVariantMap>("class/terms/" + digest);
}
/// The first release kept one set of terms, those of the class at classPath(), under these names.
inline auto oldClassTerm(const QString& name) {
    return Setting<QVariant>("class/" + name);
}
/// For the download whose path has this digest, the file to grade for each student.
inline auto classChoices(const QString& digest) {
    return Setting<QVariantMap>("class/choices/" + digest);
}
/// The marking that was last made of the download whose path has this digest.
inline auto classMarking(const QString& digest) {
    return Setting<QString>("class/marking/" + digest);
}
inline auto recentMarkings() {
    return Setting<QStringList>("class/recent");
}
/// The assignment file that a student is working to.
inline auto assignment() {
    return Setting<QString>("assignment/path");
}

} // namespace settings

} // namespace warren
