#include "programs/run/ExecutionReader.h"

#include "core/Text.h"

namespace warren {

bool ExecutionReader::isNote(std::string_view reply) {
    constexpr std::array<std::string_view, 5> words{"line", "object", "sight", "call", "steps"};
    return std::ranges::find(words, reply.substr(0, reply.find(' '))) != words.end();
}

void ExecutionReader::read(std::string_view note) {
    constexpr qint64 mostBytes = 4 * megabyte;
    if (!execution_)
        execution_.emplace();
    Execution& execution = *execution_;
    bytes_ += std::ssize(note);
    const bool isLine = note.starts_with("line ");
    execution.isCut = execution.isCut || note == "steps cut" || bytes_ > mostBytes ||
                      (isLine && execution.size() == Execution::mostEvents);
    if (execution.isCut)
        return;
    const std::string_view rest = note.substr(std::min(note.size() - 1, note.find(' ')) + 1);
    const QString text = QString::fromUtf8(rest.data(), std::ssize(rest));
    if (isLine) {
        const qsizetype gap = std::max<qsizetype>(0, text.indexOf(' '));
        const int depth = QStringView(text).first(gap).toInt();
        if (depth >= 1 && depth <= stack_.size())
            execution.events.append({stack_[depth - 1], QStringView(text).sliced(gap).toInt()});
    } else if (note.starts_with("object ")) {
        const qsizetype gap = std::max<qsizetype>(0, text.indexOf('\t'));
        execution.objects[QStringView(text).first(gap).toInt()].append(
            {execution.size(), printable(text.mid(gap + 1))});
    } else if (note.starts_with("sight ") && !execution.events.isEmpty()) {
        execution.events.last().sights |= 1 << (text.toInt() & 7);
    } else if (note.starts_with("call ")) {
        readCall(text, execution);
    }
}

void ExecutionReader::readCall(const QString& text, Execution& execution) {
    const QStringList words = text.split(' ');
    const int depth = words[0].toInt();
    if (words.size() < 4 || depth < 1 || depth > stack_.size() + 1)
        return;
    stack_.resize(depth - 1);
    execution.calls.append({excerpt(words[3]), originals_.value(words[2]).path,
                            stack_.value(depth - 2, -1), words[1].toInt(), depth});
    stack_.append(static_cast<int>(execution.calls.size()) - 1);
}

std::optional<Execution> ExecutionReader::take() {
    stack_.clear();
    bytes_ = 0;
    return std::exchange(execution_, std::nullopt);
}

} // namespace warren
