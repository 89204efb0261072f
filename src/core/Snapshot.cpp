#include "core/Snapshot.h"

#include "core/Trace.h"

namespace warren {
namespace {

/// Removes the first tab-separated word of `words` and returns it.
QStringView takeField(QStringView& words) {
    const qsizetype tab = words.indexOf(u'\t');
    const QStringView word = tab < 0 ? words : words.first(tab);
    words = tab < 0 ? QStringView() : words.sliced(tab + 1);
    return word;
}

/// The words that begin an `object` note, which say how the object is written.
struct Punctuation {
    QStringView open;
    QStringView join;
    QStringView close;

    explicit Punctuation(QStringView& words)
        : open(takeField(words)), join(takeField(words)), close(takeField(words)) {}
};

int objectIn(QStringView value) {
    return value.startsWith(u'@') ? value.sliced(1).toInt() : 0;
}

const Snapshot::Variable* variableNamed(const QList<Snapshot::Variable>& variables,
                                        const QString& name) {
    const auto found = std::ranges::find(variables, name, &Snapshot::Variable::name);
    return found == variables.end() ? nullptr : &*found;
}

} // namespace

QStringView Snapshot::wordsOf(int object) const {
    const auto history = execution_.objects.find(object);
    if (history == execution_.objects.end())
        return {};
    const auto later =
        std::ranges::upper_bound(*history, event_, {}, &Execution::Contents::firstEvent);
    return later == history->begin() ? QStringView() : QStringView(std::prev(later)->words);
}

void Snapshot::forEachPart(int object, const PartVisitor& visit) const {
    QStringView words = wordsOf(object);
    const bool hasNames = !Punctuation(words).join.isEmpty();
    while (!words.isEmpty()) {
        const QStringView name = hasNames ? takeField(words) : QStringView();
        if (!visit(name, takeField(words)))
            return;
    }
}

QString Snapshot::titleOf(int object) const {
    QStringView words = wordsOf(object);
    const QStringView open = Punctuation(words).open;
    return (open.size() > 1 && open.endsWith(u'(') ? open.chopped(1) : open).toString();
}

void Snapshot::write(QString& text, QStringView value, int depth) const {
    constexpr int deepest = 3;
    const int object = objectIn(value);
    QStringView words = wordsOf(object);
    if (object == 0 || words.isEmpty()) {
        text += object == 0 ? value : u"…";
        return;
    }
    const Punctuation marks(words);
    // An object with a number is named by that number, so that linked objects stay readable.
    if (depth > 0 && marks.open.contains(u'#') && marks.open.endsWith(u'(')) {
        text += titleOf(object);
        return;
    }
    if (depth > deepest && !words.isEmpty()) {
        text += u'…';
        return;
    }
    text += marks.open;
    QStringView comma;
    forEachPart(object, [&](QStringView name, QStringView part) {
        text.append(std::exchange(comma, u", ")).append(name).append(marks.join);
        write(text, part, depth + 1);
        return text.size() <= Trace::longestText;
    });
    text += marks.close;
}

Snapshot::Variable Snapshot::variableOf(QStringView name, QStringView value) const {
    Variable variable{name.toString(), {}};
    write(variable.text, value, 0);
    if (variable.text.size() > Trace::longestText)
        variable.text = variable.text.left(Trace::longestText - 1) + u'…';
    forEachPart(objectIn(value), [&](QStringView, QStringView) {
        variable.object = objectIn(value);
        return false;
    });
    return variable;
}

QList<Snapshot::Variable> Snapshot::partsOf(int object) const {
    QList<Variable> parts;
    forEachPart(object, [&](QStringView name, QStringView value) {
        const QString index = QString("[%1]").arg(parts.size());
        parts.append(variableOf(name.isEmpty() ? index : name, value));
        return true;
    });
    return parts;
}

Snapshot::Scope Snapshot::scopeOf(int call) const {
    const int depth = execution_.calls[call].depth;
    Scope scope;
    if (execution_.callAt(event_).depth - depth >= mostCalls)
        return scope;
    forEachPart(-depth, [&](QStringView name, QStringView value) {
        if (!name.startsWith(u'*')) {
            scope.locals.append(variableOf(name, value));
            return true;
        }
        if (name.size() > 1)
            scope.self = variableOf(name.sliced(1), value);
        // In Python, an object's attribute hides its class's variable of the same name.
        for (const Variable& field : partsOf(objectIn(value)))
            if (variableNamed(scope.fields, field.name) == nullptr)
                scope.fields.append(field);
        return true;
    });
    return scope;
}

std::optional<Snapshot::Variable> Snapshot::find(const QString& dottedName, int call) const {
    const Scope scope = scopeOf(call);
    const QString ownClass = execution_.calls[call].method.section('.', 0, 0);
    const auto among = [&](const QList<Variable>& variables,
                           const QString& name) -> std::optional<Variable> {
        // A field that another field hides is listed with its class's name.
        for (const QString& listed : {name, ownClass + '.' + name})
            if (const Variable* variable = variableNamed(variables, listed))
                return *variable;
        return std::nullopt;
    };
    QStringList names = dottedName.split('.');
    const bool startsAtSelf = scope.self && names[0] == scope.self->name;
    if (startsAtSelf && names.size() == 1)
        return scope.self;
    if (startsAtSelf)
        names.removeFirst();
    auto found = among(startsAtSelf ? scope.fields : scope.locals + scope.fields, names[0]);
    for (const QString& name : names.mid(1))
        found = found ? among(partsOf(found->object), name) : std::nullopt;
    return found;
}

} // namespace warren
