#include "classroom/layouts/Layout.h"

#include "core/InputError.h"

#include <QRegularExpression>

namespace warren {

QStringList Listing::topNames() const {
    QStringList names;
    for (const ListedEntry& file : found)
        if (!Unpacker::isLitter(file.path[0]) && (names.isEmpty() || names.last() != file.path[0]))
            names.append(file.path[0]);
    names.removeDuplicates();
    return names;
}

const QList<Layout>& layouts() {
    static const QList<Layout> all{moodleLayout(),     blackboardLayout(), brightspaceLayout(),
                                   gradescopeLayout(), sakaiLayout(),      canvasLayout(),
                                   githubLayout(),     googleLayout(),     foldersLayout()};
    return all;
}

const Layout& layoutNamed(const QString& name) {
    QStringList names;
    for (const Layout& layout : layouts()) {
        if (layout.name == name.toLower())
            return layout;
        names.append(layout.name);
    }
    throw InputError(Text::tr("\"%1\" is not a layout. The layouts are: %2.")
                         .arg(excerpt(name), names.join(", ")));
}

bool startsWithFile(const ListedEntry& found) {
    return (found.path.size() == 1 && found.kind == ListedEntry::Kind::File) ||
           Unpacker::isArchive(found.path[0]);
}

QString withoutSuffix(const QString& name) {
    static const QRegularExpression suffix(R"((?<=.)(\.tar)?\.\w{1,5}$)");
    return QString(name).remove(suffix);
}

QStringList pathAfter(const QString& rest, const ListedEntry& found) {
    return (rest.isEmpty() ? QStringList() : QStringList(rest)) + found.path.mid(1);
}

QString asComment(QString text, Language language) {
    const QString mark = supportFor(language).facts().hasHashComments ? "# " : "// ";
    // Java reads \u as the start of an escape, even in a comment.
    return mark + text.replace("\\u", "\\ u").replace('\n', '\n' + mark);
}

} // namespace warren
