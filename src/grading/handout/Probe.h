#pragma once

#include "grading/handout/Handout.h"
#include "grading/handout/Instrumentation.h"
#include "programs/run/ProcessChannel.h"
#include "programs/run/TraceReader.h"

namespace warren {

/// A value in the student's Java process. It defaults to null, and lasts until Probe::reset().
class Value {
public:
    Value() = default;
    static Value of(bool value) { return Value(value ? "btrue" : "bfalse"); }
    static Value of(int value) { return Value('i' + QString::number(value)); }
    /// typed() makes a new String, as keyboard input does. literal() makes an interned String, for
    /// which a student's `==` comparison with a literal succeeds.
    static Value typed(const QString& text) { return Value('s' + text); }
    static Value literal(const QString& text) { return Value('l' + text); }

    bool operator==(const Value&) const = default;
    bool isNull() const { return word_ == "n"; }
    bool isObject() const { return word_.startsWith('o'); }
    bool isText() const { return word_.startsWith('s') || word_.startsWith('l'); }
    std::optional<int> number() const {
        return word_.startsWith('i') ? std::optional(word_.mid(1).toInt()) : std::nullopt;
    }
    /// Returns the value as it should appear in a message.
    QString text() const { return isNull() ? "null" : isObject() ? "an object" : word_.mid(1); }
    friend size_t qHash(const Value& value, size_t seed = 0) { return qHash(value.word_, seed); }

private:
    friend class Probe;
    explicit Value(QString word) : word_(std::move(word)) {}

    QString word_ = "n";
};

/// A call to the student's code did not return.
struct CallFailure {
    enum class Kind {
        Threw,
        Exited,
        Endless, ///< The code looped, or passed another limit.
        NoInput, ///< The code waited for input, and there was none.
        Missing, ///< There is no such class or member.
    };

    Kind kind;
    QString detail = {}; ///< The exception, the limit or the member.
    SourceLine place = {};

    /// Returns a note at `place` that says what happened to `subject`, such as "choose()".
    SourceNote about(const QString& subject) const;
};

/// Runs a student's Java classes in a confined process, to create objects and call their methods.
/// Each request gets one game's limits. A request throws CallFailure if the code does not return,
/// and may also throw Cancelled or ProgramError.
class Probe {
public:
    using Values = QList<Value>;

    struct Member {
        bool isField;
        QString name; ///< "new" for a constructor.
        QStringList modifiers;
        QString types; ///< A field's type, or the parameter types separated by commas.

        bool isStatic() const { return modifiers.contains("static"); }
    };

    /// Reports the start of a watched method. For a constructor, `method` is the class's name.
    struct Entry {
        QString method;
        Value self;
        Values arguments;
    };

    /// Reports that the code is waiting for a line of input.
    struct Prompt {
        SourceLine place;
        QStringList methods; ///< The methods on the call stack.
        QStringList choices; ///< The buttons, if the prompt is a dialog.
    };

    /// Builds `files`, from Handout::pick(), together with Warren's own `supplied` files. A traced
    /// Probe tells its observer which lines run.
    Probe(const QList<SourceFile>& files, const QList<SourceFile>& supplied,
          const WatchedMethods& watched, const Handout::Terms& terms, const Cancel& cancel,
          Tracing tracing = Tracing::Off);

    /// If onEntry returns a value, the watched method returns that value without running. Both
    /// callbacks may make requests of their own, and may throw CallFailure to stop the code.
    std::function<std::optional<Value>(const Entry&)> onEntry;
    /// Supplies a line of input. If this is unset, reading fails with CallFailure::Kind::NoInput.
    std::function<QString(const Prompt&)> onPrompt;
    /// If set, the observer receives each new event as it is recorded.
    RunObserver* observer = nullptr;
    /// If set, this reads the state to draw from the program's objects. Otherwise a traced line has
    /// the last picture that was shown before it.
    std::function<Picture(const Execution& execution, int event)> readPicture;

    const QList<SourceFile>& files() const { return files_; }

    /// Discards all objects, events and static state. Call this after any CallFailure.
    void reset();
    /// Missing arguments get default values, so that one wrong signature does not fail every check.
    Value make(const QString& type, const Values& arguments = {});
    Value call(const Value& object, const QString& method, const Values& arguments = {});
    /// Works like call(), but discards the output and supplies no input.
    Value callQuietly(const Value& object, const QString& method, const Values& arguments = {});
    void runMain(const QString& type);
    /// Returns an empty list if there is no such class.
    QList<Member> members(const QString& type);
    /// Returns the fields in order, plus those of helper objects and each list's first and last.
    QList<std::pair<QString, Value>> fields(const Value& object);
    /// Returns a digest of what a field holds, including every item of an array or a collection.
    QString digestOf(const Value& object, const QString& field);
    void set(const Value& object, const QList<std::pair<QString, Value>>& fields);
    /// Gives a Scanner to each static field that main would have set.
    void injectScanners();

    void add(RunEvent event);
    /// Records a complaint and returns its place: the note's line, or else that of `method`.
    SourceLine complain(const SourceNote& note, const QString& method = {});
    /// Calls complain(), and returns a failed Finding whose example is the recorded events.
    Finding failure(const QString& name, const QString& method, const SourceNote& note);
    /// Returns the events recorded since the last reset() or clearEvents().
    const QList<RunEvent>& events() const { return events_; }
    void clearEvents() { events_.clear(); }
    /// Returns the text printed or shown in dialogs, from the event with this index onwards.
    QString outputSince(qsizetype event) const;
    /// Returns whether the process is running. A CallFailure may have ended it.
    bool isAlive() const { return channel_ != nullptr; }

private:
    QStringList request(const QStringList& words);
    Value invoke(QStringList words, const Values& arguments);
    void send(const QStringList& words);
    QStringList receive();
    /// Sends the observer the lines that have run since the last call, and starts a new part.
    void endPart();
    QStringList answerTo(const QStringList& event, int& entries);
    QStringList unwind();
    SourceLine placeIn(const QStringList& words) const;

    QList<SourceFile> files_;
    Program program_;
    std::shared_ptr<Budget> budget_;
    const Cancel& cancel_;
    int mostCalls_;
    std::unique_ptr<ProcessChannel> channel_;
    QList<RunEvent> events_;
    Tracing tracing_;
    TraceReader traces_{program_.originals};
    QMap<int, Picture> pictures_; ///< The pictures of this part, by the first event to show each.
    int depth_ = 0;
    bool isQuiet_ = false;
};

} // namespace warren
