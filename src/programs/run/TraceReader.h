#pragma once

#include "core/Trace.h"
#include "programs/languages/Source.h"

#include <QMap>

#include <optional>
#include <set>
#include <string_view>

namespace warren {

/// Makes traces of the notes that a program sends before its actions, and holds them to the caps.
class TraceReader {
public:
    /// `originals` is as in Recipe, and must outlast it.
    explicit TraceReader(const QMap<QString, SourceFile>& originals) : originals_(originals) {}

    /// Whether a reply that starts with this word is a note.
    static bool isNote(std::string_view word);
    /// Adds a note to the decision being made, making what it can of a faulty one.
    void read(std::string_view note);
    /// Ends the decision. Nothing if it had no notes, or the game's caps have been passed.
    std::optional<Trace> take();
    /// These files, with the lines that the notes have said can run.
    QList<TracedFile> describe(const QList<SourceFile>& files) const;

private:
    SourceLine placeAt(const QString& file, const QString& line) const;
    void readLines(const QString& text, bool haveRun);
    void readValue(QList<Trace::Value>& values, const QString& text, const QString& what);
    void readLook(const QString& text);
    void readTint(const QString& text);
    /// False, with a cut noted, if there are already as many as the cap allows.
    bool hasRoom(qsizetype count, int most, const QString& what);

    const QMap<QString, SourceFile>& originals_;
    QMap<QString, std::set<int>> runnable_;
    Trace trace_;
    int decisions_ = 0;
    qint64 bytes_ = 0;
    bool isFull_ = false;
};

} // namespace warren
