#pragma once

#include "core/Trace.h"
#include "programs/languages/Source.h"

#include <QMap>

#include "programs/run/ExecutionReader.h"
#include <optional>
#include <set>
#include <string_view>

namespace warren {

/// Builds a Trace from the notes that a program sends before each action, within Trace's limits.
class TraceReader {
public:
    /// `originals` is Recipe::originals, and must outlive this object.
    explicit TraceReader(const QMap<QString, SourceFile>& originals)
        : originals_(originals), lines_(originals) {}

    /// Returns whether a reply that starts with `word` is a note.
    static bool isNote(std::string_view word);
    /// Grants the limits of a new game.
    void startGame();
    /// Adds a note to the current decision. A malformed note is read as far as possible.
    void read(std::string_view note);
    /// Calls read() for each of the lines that is a note.
    void readAll(const std::string& lines);
    /// Returns the number of lines that the current decision has run so far.
    int eventCount() const { return lines_.eventCount(); }
    /// Ends the decision and returns its trace, or nullopt if no notes were kept for it.
    std::optional<Trace> take();
    /// Returns `files`, each with the lines that the notes have reported as runnable.
    QList<TracedFile> describe(const QList<SourceFile>& files) const;

private:
    SourceLine placeAt(const QString& file, const QString& line) const;
    void readLines(const QString& text, bool haveRun);
    void readValue(QList<Trace::Value>& values, const QString& text, const QString& what);
    void readLook(const QString& text);
    void readTint(const QString& text);
    /// Returns whether `count` is below `most`. If not, the trace gets a notice of the cut.
    bool hasRoom(qsizetype count, int most, const QString& what);

    const QMap<QString, SourceFile>& originals_;
    QMap<QString, std::set<int>> runnable_;
    ExecutionReader lines_;
    Trace trace_;
    int decisions_ = 0;
    qint64 bytes_ = 0;
    bool isFull_ = false;
};

} // namespace warren
