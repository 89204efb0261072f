#include "programs/run/TraceReader.h"

#include "core/Text.h"

namespace warren {
namespace {

QString capped(const QString& text) {
    QString line = printable(text.left(Trace::longestText + 1)).replace('\t', ' ');
    return line.size() > Trace::longestText ? line.left(Trace::longestText - 1) + u'…' : line;
}

/// Splits `text` into a name and a value at the first tab, or else at the first space.
Trace::Value namedIn(const QString& text) {
    const QChar gap = text.contains('\t') ? '\t' : ' ';
    return {capped(text.section(gap, 0, 0)), capped(text.section(gap, 1))};
}

} // namespace

bool TraceReader::isNote(std::string_view word) {
    constexpr std::array<std::string_view, 10> words{
        "label", "show", "colour", "look", "ran", "returned", "field", "local", "runnable", "cut"};
    return ExecutionReader::isNote(word) || std::ranges::find(words, word) != words.end();
}

void TraceReader::startGame() {
    decisions_ = 0;
    bytes_ = 0;
    isFull_ = false;
}

void TraceReader::read(std::string_view note) {
    if (isFull_)
        return;
    if (ExecutionReader::isNote(note)) {
        lines_.read(note);
        return;
    }
    bytes_ += std::ssize(note) + 1;
    const QString line = QString::fromUtf8(note.data(), std::ssize(note));
    const QString word = line.section(' ', 0, 0);
    const QString text = line.mid(word.size() + 1);
    if (word == "ran" || word == "runnable")
        readLines(text, word == "ran");
    else if (word == "returned")
        trace_.returned = placeAt(text.section(' ', 0, 0), text.section(' ', 1, 1));
    else if (word == "field")
        readValue(trace_.fields, text, Text::tr("fields"));
    else if (word == "local")
        readValue(trace_.locals, text, Text::tr("locals"));
    else if (word == "show")
        readValue(trace_.shown, text, Text::tr("shown values"));
    else if (word == "look")
        readLook(text);
    else if (word == "colour")
        readTint(text);
    else if (word == "label")
        trace_.label = capped(text);
    else if (trace_.cuts.size() < Trace::mostValues)
        trace_.cuts.append(capped(text));
}

void TraceReader::readAll(const std::string& lines) {
    for (const QByteArray& line : QByteArray::fromStdString(lines).split('\n'))
        if (isNote(line.left(line.indexOf(' ')).toStdString()))
            read(line.toStdString());
}

std::optional<Trace> TraceReader::take() {
    Trace trace = std::exchange(trace_, {});
    trace.execution = lines_.take();
    ++decisions_;
    if (trace == Trace())
        return std::nullopt;
    isFull_ = decisions_ >= Trace::mostDecisions || bytes_ > Trace::mostBytes;
    if (isFull_)
        trace.cuts.append(
            Text::tr("The trace ends here: a game's has at most %1 decisions and %2 MB.")
                .arg(grouped(Trace::mostDecisions))
                .arg(Trace::mostBytes / megabyte));
    return trace;
}

QList<TracedFile> TraceReader::describe(const QList<SourceFile>& files) const {
    QList<TracedFile> code;
    for (const SourceFile& file : files) {
        const std::set<int> lines = runnable_.value(file.path);
        code.append({file.path, file.text, {lines.begin(), lines.end()}});
    }
    return code;
}

SourceLine TraceReader::placeAt(const QString& file, const QString& line) const {
    const auto original = originals_.find(file);
    return original != originals_.end() && line.toInt() > 0
               ? SourceLine{original->path, line.toInt()}
               : SourceLine();
}

void TraceReader::readLines(const QString& text, bool haveRun) {
    const QStringList words = text.split(' ');
    for (const QString& number : words.mid(1)) {
        const SourceLine place = placeAt(words[0], number);
        if (place.line == 0)
            continue;
        runnable_[place.file].insert(place.line);
        if (haveRun && !trace_.lines.contains(place) &&
            hasRoom(trace_.lines.size(), Trace::mostLines, Text::tr("lines")))
            trace_.lines.append(place);
    }
}

void TraceReader::readValue(QList<Trace::Value>& values, const QString& text, const QString& what) {
    const Trace::Value value = namedIn(text);
    const auto same = std::ranges::find(values, value.name, &Trace::Value::name);
    // Locals and fields arrive innermost first, so the first with a name shadows the rest.
    if (same != values.end() && &values == &trace_.shown)
        *same = value;
    else if (same == values.end() && hasRoom(values.size(), Trace::mostValues, what))
        values.append(value);
}

void TraceReader::readLook(const QString& text) {
    const Trace::Value said = namedIn(text.section(' ', 3));
    if (hasRoom(trace_.looks.size(), Trace::mostLooks, Text::tr("looks")))
        trace_.looks.append({text.section(' ', 0, 0).toInt() & 7, said.name, said.text,
                             placeAt(text.section(' ', 1, 1), text.section(' ', 2, 2))});
}

void TraceReader::readTint(const QString& text) {
    const Trace::Tint tint{{text.section(' ', 0, 0).toInt(), text.section(' ', 1, 1).toInt()},
                           capped(text.section(' ', 2))};
    trace_.tints.removeIf([&](const Trace::Tint& old) { return old.cell == tint.cell; });
    if (hasRoom(trace_.tints.size(), Trace::mostTints, Text::tr("coloured cells")))
        trace_.tints.append(tint);
}

bool TraceReader::hasRoom(qsizetype count, int most, const QString& what) {
    if (count < most)
        return true;
    const QString cut = Text::tr("Only the first %1 %2 are kept.").arg(grouped(most), what);
    if (!trace_.cuts.contains(cut))
        trace_.cuts.append(cut);
    return false;
}

} // namespace warren
