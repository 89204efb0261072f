#pragma once

#include "grading/handout/Handout.h"
#include "grading/handout/Instrumentation.h"
#include "programs/run/ProcessChannel.h"

namespace warren {

/// A value in the student's program, good until Probe::fresh().
class Value {
public:
    /// Null.
    Value() = default;
    static Value of(bool value) { return Value(value ? "btrue" : "bfalse"); }
    static Value of(int value) { return Value('i' + QString::number(value)); }
    /// Text as it comes from the keyboard, and as it is written in code. Only the second is ever
    /// the same object as a literal.
    static Value typed(const QString& text) { return Value('s' + text); }
    static Value literal(const QString& text) { return Value('l' + text); }

    bool operator==(const Value&) const = default;
    bool isNull() const { return word_ == "n"; }
    bool isObject() const { return word_.startsWith('o'); }
    bool isText() const { return word_.startsWith('s') || word_.startsWith('l'); }
    std::optional<int> number() const {
        return word_.startsWith('i') ? std::optional(word_.mid(1).toInt()) : std::nullopt;
    }
    /// As Java would print it.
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
        Endless, ///< It looped, or was stopped by another limit.
        Starved, ///< It waited for input that there was not.
        Missing, ///< There is no such class or member.
    };

    Kind kind;
    QString detail = {}; ///< The exception, the limit or the member.
    SourceLine place = {};

    /// What happened, as a sentence about `subject`.
    QString about(const QString& subject) const;
};

/// A student's classes, running confined, to make and call. Each request has a game's limits. It
/// throws CallFailure if the code does not return, and otherwise as ProcessChannel does.
class Probe {
public:
    using Values = QList<Value>;

    struct Member {
        bool isField;
        QString name; ///< "new" for a constructor.
        QStringList modifiers;
        QString types; ///< A field's, or the parameters' with commas.
    };

    /// The start of a watched method. A constructor has its class's name.
    struct Entry {
        QString method;
        Value self;
        Values arguments;
    };

    /// The code waits for a line.
    struct Prompt {
        SourceLine place;
        QStringList methods; ///< All that are under way.
        QStringList choices; ///< A dialogue's buttons.
    };

    /// Builds the files from Handout::pick(), with those that Warren supplies.
    Probe(const QList<SourceFile>& files, const QList<SourceFile>& supplied,
          const WatchedMethods& watched, const Handout::Terms& terms, const Cancel& cancel);

    /// Each listener may make requests of its own, and may throw CallFailure to stop the code.
    /// If this gives a value, the method returns that and does not run.
    std::function<std::optional<Value>(const Entry&)> onEntry;
    /// Without this, the code is starved.
    std::function<QString(const Prompt&)> onPrompt;
    /// Told of each beat as it is added.
    RunObserver* observer = nullptr;

    /// Starts again, with no objects, no beats and new static fields. Call it after any
    /// CallFailure.
    void fresh();
    /// A parameter that is not given gets a blank, so that one wrong signature hides nothing else.
    Value make(const QString& type, const Values& arguments = {});
    Value call(const Value& object, const QString& method, const Values& arguments = {});
    /// The same, for Warren's own ends: what it prints is dropped.
    Value callQuietly(const Value& object, const QString& method, const Values& arguments = {});
    void runMain(const QString& type);
    /// Empty if there is no such class.
    QList<Member> members(const QString& type);
    /// In order. A list also gives "NAME.first" and "NAME.last", and a helper object its own.
    QList<std::pair<QString, Value>> fields(const Value& object);
    void set(const Value& object, const QList<std::pair<QString, Value>>& fields);
    /// Gives a Scanner to each static field that main would have set.
    void lendScanners();

    void add(RunEvent event);
    void complain(const QString& message, const SourceLine& place);
    /// A failed requirement, whose example is what has just happened.
    Finding failure(const QString& name, const QString& message, const SourceLine& place);
    /// Those since fresh() or rewind().
    const QList<RunEvent>& events() const { return events_; }
    void rewind() { events_.clear(); }
    /// What was printed or shown in a dialogue, from that beat on.
    QString saidSince(qsizetype event) const;
    /// Whether the objects are still there, after a CallFailure.
    bool isAlive() const { return channel_ != nullptr; }

private:
    QStringList request(const QStringList& words);
    void send(const QStringList& words);
    QStringList receive();
    QStringList answerTo(const QStringList& event, int& entries);
    QStringList unwind();
    SourceLine placeIn(const QStringList& words) const;

    Program program_;
    std::shared_ptr<Budget> budget_;
    const Cancel& cancel_;
    int mostCalls_;
    std::unique_ptr<ProcessChannel> channel_;
    QList<RunEvent> events_;
    int depth_ = 0;
    bool isQuiet_ = false;
};

} // namespace warren
