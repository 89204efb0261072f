#include "grading/handout/Probe.h"

#include "core/Text.h"
#include "programs/ToolchainCheck.h"
#include "programs/languages/JavaRecipe.h"

#include <QScopedValueRollback>

namespace warren {
namespace {

/// Builds the instrumented code. If that fails, the original code's errors are reported.
Program buildInstrumented(const QList<SourceFile>& files, const QList<SourceFile>& supplied,
                          const WatchedMethods& watched, bool confined, Tracing tracing,
                          const Cancel& cancel) {
    const Toolchain toolchain = Toolchain::find(Language::Java);
    const bool isTraced = tracing == Tracing::On;
    QStringList main{isTraced ? "warren.kit.ProbeTracer" : "warrenkit.Probe"};
    for (const SourceFile& file : files)
        main.append(file.place.section('/', -1));
    QList<SourceFile> all = files + supplied;
    for (SourceFile& file : all)
        file.text = instrumented(file.text, watched);
    QMap<QString, QString> kit = kitFiles("java/handout");
    Recipe recipe = javaRecipe(toolchain, isTraced ? QMap<QString, QString>() : kit, all, main);
    if (isTraced) {
        kit.insert(javaKitPackage("handout-tracer"));
        addJavaTracer(recipe, kit);
    }
    try {
        return buildChecked(recipe, confined, cancel);
    } catch (const ProgramError& error) {
        if (error.stage != ProgramError::Stage::Build)
            throw;
        Recipe original = javaRecipe(toolchain, {}, files + supplied, main);
        if (isTraced)
            useWarmJavac(original);
        buildChecked(original, confined, cancel);
        throw ProgramError(
            ProgramError::Stage::Toolchain,
            Text::tr("This compiles, but Warren cannot attach its checks to it, so it "
                     "has to be checked by hand.\n%1")
                .arg(error.message()));
    }
}

QString adviceOn(const QString& exception) {
    if (exception.startsWith("NoSuchElementException") || exception.contains("Stream closed") ||
        exception.contains("Scanner closed"))
        return Text::tr(" Closing a Scanner closes System.in for good, so leave it open.");
    if (exception.startsWith("NullPointerException"))
        return Text::tr(" Something on that line is null.");
    if (exception.startsWith("StackOverflowError"))
        return Text::tr(" Does a method call itself for ever?");
    return {};
}

CallFailure endless(const SourceLine& place = {}) {
    return {CallFailure::Kind::Endless,
            Text::tr("Is there a loop that never ends, or a method that calls itself?"), place};
}

} // namespace

SourceNote CallFailure::about(const QString& subject) const {
    switch (kind) {
    case Kind::Threw: {
        // Java's message for a null names no variable unless the code was built for debugging.
        const QString exception =
            detail.startsWith("NullPointer") ? detail.section(':', 0, 0) : excerpt(detail, 200);
        return {Text::tr("%1 threw %2.").arg(subject, exception) + adviceOn(detail), place};
    }
    case Kind::Exited:
        return {Text::tr("%1 called System.exit, which ends the whole program.").arg(subject),
                place};
    case Kind::Endless:
        return {Text::tr("%1 did not finish. %2").arg(subject, detail), place};
    case Kind::NoInput:
        return {Text::tr("%1 waited for input that it should not need.").arg(subject), place};
    case Kind::Missing:
        break;
    }
    return {Text::tr("There is no %1. Check its spelling and its parameters.").arg(detail), place};
}

Probe::Probe(const QList<SourceFile>& files, const QList<SourceFile>& supplied,
             const WatchedMethods& watched, const Handout::Terms& terms, const Cancel& cancel,
             Tracing tracing)
    : files_(files),
      program_(buildInstrumented(files, supplied, watched, terms.confined, tracing, cancel)),
      budget_(terms.budget), cancel_(cancel), mostCalls_(watched.mostCalls), tracing_(tracing) {}

void Probe::reset() {
    events_.clear();
    if (channel_ == nullptr) {
        channel_ = std::make_unique<ProcessChannel>(program_.launch, cancel_, budget_.get());
        channel_->expectLockstep();
        channel_->resetLimits(startTimeLimit);
        try {
            send({"fresh"});
            receive();
        } catch (const CallFailure& callFailure) {
            // None of the student's code has run yet.
            throw ProgramError(
                ProgramError::Stage::Toolchain,
                Text::tr("Java did not start on this computer. %1").arg(callFailure.detail));
        }
    } else {
        request({"fresh"});
    }
    if (tracing_ == Tracing::On)
        endPart();
}

void Probe::endPart() {
    Trace trace = traces_.take().value_or(Trace());
    const QMap<int, Picture> pictures = std::exchange(pictures_, {});
    if (!pictures.isEmpty())
        pictures_[0] = pictures.last();
    if (channel_ != nullptr)
        send({"part"});
    if (observer == nullptr || !trace.execution || trace.execution->events.isEmpty())
        return;
    QSet<std::pair<QString, int>> seen;
    for (int event = 0; event < trace.execution->size(); ++event) {
        const SourceLine place = trace.execution->placeOf(event);
        if (!seen.contains({place.file, place.line}))
            trace.lines.append(place);
        seen.insert({place.file, place.line});
    }
    const auto pictureAt = [pictures, read = readPicture, execution = *trace.execution](int event) {
        const auto later = pictures.upperBound(event);
        return read                        ? read(execution, event)
               : later == pictures.begin() ? Picture()
                                           : *std::prev(later);
    };
    observer->see({.kind = RunEvent::Kind::Ran,
                   .part = std::make_shared<RunPart>(
                       RunPart{std::move(trace), traces_.describe(files_), pictureAt})});
}

void Probe::send(const QStringList& words) {
    QStringList clean = words;
    for (QString& word : clean)
        word = printable(word).replace('\t', ' ').replace('\n', ' ');
    channel_->requests() += clean.join('\t').toStdString() + '\n';
}

QStringList Probe::receive() {
    try {
        for (;;) {
            const std::string_view line = channel_->nextLine();
            if (tracing_ == Tracing::On && TraceReader::isNote(line.substr(0, line.find(' ')))) {
                channel_->discountLine();
                traces_.read(line);
                continue;
            }
            QStringList words;
            for (const QByteArray& word : QByteArray(line.data(), std::ssize(line)).split('\t'))
                words.append(QString::fromUtf8(QByteArray::fromPercentEncoding(word)));
            if (words[0] != "out" && words[0] != "dialogue")
                return words;
            if (!isQuiet_)
                add({words[0] == "out" ? RunEvent::Kind::Printed : RunEvent::Kind::Dialogue,
                     words.value(1)});
        }
    } catch (const ProcessChannel::Broken& broken) {
        traces_.readAll(channel_->takeFinalLines());
        channel_.reset();
        const Fault& fault = broken.fault;
        throw CallFailure{CallFailure::Kind::Endless, fault.message,
                          placeIn({{}, fault.file, QString::number(fault.line)})};
    }
}

SourceLine Probe::placeIn(const QStringList& words) const {
    return program_.originals.contains(words.value(1))
               ? SourceLine{program_.originals[words[1]].path, words.value(2).toInt()}
               : SourceLine();
}

QStringList Probe::answerTo(const QStringList& event, int& entries) {
    if (event[0] == "read") {
        const Prompt prompt{placeIn(event), event.value(3).split(' '), event.mid(4)};
        if (!onPrompt || isQuiet_)
            throw CallFailure{CallFailure::Kind::NoInput, {}, prompt.place};
        const QString line = onPrompt(prompt);
        add({RunEvent::Kind::Typed, line});
        entries = 0;
        channel_->resetLimits(gameTimeLimit);
        return {"go", line};
    }
    if (++entries > mostCalls_)
        throw endless();
    Entry entry{event.value(1), Value(event.value(2)), {}};
    for (const QString& word : event.mid(3))
        entry.arguments.append(Value(word));
    const auto answer = onEntry ? onEntry(entry) : std::nullopt;
    return answer ? QStringList{"go", answer->word_} : QStringList{"go"};
}

QStringList Probe::unwind() {
    constexpr int mostTries = 50;
    const QScopedValueRollback quiet(isQuiet_, true);
    for (int tries = 0; channel_ != nullptr && tries < mostTries; ++tries) {
        send({"stop"});
        if (QStringList reply = receive(); reply[0] != "enter" && reply[0] != "read")
            return reply;
    }
    channel_.reset();
    return {};
}

QStringList Probe::request(const QStringList& words) {
    if (channel_ == nullptr)
        throw endless();
    const QScopedValueRollback nested(depth_, depth_ + 1);
    if (depth_ == 1)
        channel_->resetLimits(gameTimeLimit);
    const bool isTraced = tracing_ == Tracing::On && observer != nullptr && !isQuiet_ &&
                          QStringList{"new", "call", "main"}.contains(words[0]);
    send(isTraced ? QStringList("traced") + words : words);
    QStringList reply = receive();
    for (int entries = 0; reply[0] == "enter" || reply[0] == "read"; reply = receive()) {
        try {
            const QStringList answer = answerTo(reply, entries);
            if (channel_ == nullptr)
                throw endless();
            send(answer);
        } catch (CallFailure& callFailure) {
            if (const SourceLine stoppedAt = placeIn(unwind()); callFailure.place.line == 0)
                callFailure.place = stoppedAt;
            throw;
        } catch (...) {
            channel_.reset();
            throw;
        }
    }
    if (reply[0] == "value")
        return reply.mid(1);
    if (reply[0] != "threw")
        throw CallFailure{CallFailure::Kind::Missing,
                          words[0] == "call" ? Text::tr("method %1 that fits").arg(words[2])
                          : words[0] == "new"
                              ? Text::tr("constructor of %1 that fits").arg(words[1])
                          : words[0] == "main" ? Text::tr("method main")
                                               : Text::tr("such field")};
    const QString exception = reply.value(3);
    const QString message = reply.value(4);
    if (exception.isEmpty())
        throw message == "exit" ? CallFailure{CallFailure::Kind::Exited, {}, placeIn(reply)}
                                : endless(placeIn(reply));
    if (exception == "OutOfMemoryError" && depth_ == 1)
        channel_.reset();
    throw CallFailure{CallFailure::Kind::Threw,
                      message.isEmpty() ? exception : exception + ": " + message, placeIn(reply)};
}

Value Probe::make(const QString& type, const Values& arguments) {
    return invoke({"new", type}, arguments);
}

Value Probe::call(const Value& object, const QString& method, const Values& arguments) {
    return invoke({"call", object.word_, method}, arguments);
}

Value Probe::invoke(QStringList words, const Values& arguments) {
    for (const Value& argument : arguments)
        words.append(argument.word_);
    return Value(request(words).value(0));
}

Value Probe::callQuietly(const Value& object, const QString& method, const Values& arguments) {
    const QScopedValueRollback quiet(isQuiet_, true);
    return call(object, method, arguments);
}

void Probe::runMain(const QString& type) {
    request({"main", type});
}

QList<Probe::Member> Probe::members(const QString& type) {
    QList<Member> members;
    try {
        for (const QString& word : request({"members", type})) {
            const QStringList parts = word.split(';');
            members.append(
                {parts[0] == "field", parts.value(1), parts.value(2).split(' '), parts.value(3)});
        }
    } catch (const CallFailure&) {
        return {};
    }
    return members;
}

QList<std::pair<QString, Value>> Probe::fields(const Value& object) {
    const QStringList words = request({"fields", object.word_});
    QList<std::pair<QString, Value>> fields;
    for (qsizetype at = 0; at + 1 < words.size(); at += 2)
        fields.append({words[at], Value(words[at + 1])});
    return fields;
}

QString Probe::digestOf(const Value& object, const QString& field) {
    return request({"digest", object.word_, field}).value(0);
}

void Probe::set(const Value& object, const QList<std::pair<QString, Value>>& fields) {
    QStringList words{"set", object.word_};
    for (const auto& [name, value] : fields)
        words << name << value.word_;
    request(words);
}

void Probe::injectScanners() {
    request({"lend"});
}

void Probe::add(RunEvent event) {
    using enum RunEvent::Kind;
    if (tracing_ == Tracing::On && event.kind == Shown)
        pictures_[traces_.eventCount()] = event.picture;
    if (tracing_ == Tracing::On && (event.kind == Waiting || event.kind == Ended))
        endPart();
    if (observer != nullptr)
        observer->see(event);
    events_.append(std::move(event));
}

SourceLine Probe::complain(const SourceNote& note, const QString& method) {
    SourceLine place =
        note.line > 0 || method.isEmpty() ? note.place() : placeOfMethod(files_, method);
    add({RunEvent::Kind::Complaint, note.message.section('\n', 0, 0), {}, {}, place});
    return place;
}

Finding Probe::failure(const QString& name, const QString& method, const SourceNote& note) {
    // The first events are enough to show an endless loop.
    constexpr qsizetype longestExample = 400;
    events_ = events_.mid(0, longestExample);
    const SourceLine place = complain(note, method);
    return {name, Finding::Result::Fail, note.message, place, events_};
}

QString Probe::outputSince(qsizetype event) const {
    QString said;
    for (const RunEvent& each : events_.mid(event))
        if (each.kind == RunEvent::Kind::Printed)
            said += each.text;
        else if (each.kind == RunEvent::Kind::Dialogue)
            said += each.text + '\n';
    return said;
}

} // namespace warren
