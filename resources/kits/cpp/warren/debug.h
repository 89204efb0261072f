#pragma once

// Draws what a player thinks. None of it changes a game, or runs in a grade.

#include "warren/link.h"

#include <sstream>

namespace warren::kit {

/// What has been drawn for this decision. Of anything with a cap it sends one more than Warren
/// keeps, so that Warren can say what was cut.
class Drawing {
public:
    static constexpr std::size_t mostValues = 50;
    static constexpr std::size_t mostTints = 1024;
    /// Room for Warren's 200 characters, however many bytes each takes.
    static constexpr std::size_t longestText = 804;

    /// Adds the note that starts with `head`, or replaces it.
    void set(const std::string& head, const std::string& text, std::size_t most) {
        sendDrawing = [] {
            for (Drawing* drawing : {&labels, &values, &tints})
                drawing->sendAll();
        };
        std::size_t at = 0;
        while (at < count_ && notes_[at].compare(0, head.size(), head) != 0)
            ++at;
        if (at > most)
            return;
        notes_[at] = head + oneLine(text) + '\n';
        count_ += at == count_ ? 1 : 0;
    }

    static std::string oneLine(const std::string& text) {
        std::string line = text.substr(0, longestText);
        for (char& letter : line)
            letter = static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        return line;
    }

    static Drawing labels, values, tints;

private:
    void sendAll() {
        for (std::size_t at = 0; at < count_; ++at)
            send(notes_[at].c_str());
        count_ = 0;
    }

    std::array<std::string, mostTints + 1> notes_;
    std::size_t count_ = 0;
};

inline Drawing Drawing::labels, Drawing::values, Drawing::tints;

template <typename Value>
void write(std::ostream& out, const Value& value) {
    if constexpr (requires { value.toString(); }) {
        out << value.toString();
    } else if constexpr (requires { value.isFox(); }) {
        out << (value.isFox()    ? "fox"
                : value.isBush() ? "bush"
                                 : "rabbit")
            << " at " << value.getRow() << ", " << value.getColumn();
    } else if constexpr (requires { out << value; }) {
        out << std::boolalpha << value;
    } else if constexpr (requires { (*value).toString(); }) {
        out << (value ? (*value).toString() : "stay");
    } else if constexpr (requires { value.begin(); }) {
        const char* between = "";
        out << '[';
        for (const auto& item : value) {
            write(out << between, item);
            between = ", ";
        }
        out << ']';
    } else if constexpr (requires { value.second; }) {
        write(out, value.first);
        write(out << ": ", value.second);
    } else {
        out << static_cast<long long>(value);
    }
}

} // namespace warren::kit

namespace warren::debug {

/// Names this step, on the board and the timeline.
inline void label(const std::string& text) {
    if (kit::isTraced)
        kit::Drawing::labels.set("label ", text, 1);
}

/// Lists a value at this step: anything that can be printed, a direction, or a container of those.
template <typename Value>
void show(const std::string& name, const Value& value) {
    if (!kit::isTraced)
        return;
    std::ostringstream text;
    kit::write(text, value);
    kit::Drawing::values.set("show " + kit::Drawing::oneLine(name) + '\t', text.str(),
                             kit::Drawing::mostValues);
}

/// Tints a cell at this step, by row and column, or in Force Field by x and y. Give a name such as
/// "red", or "#rrggbb".
inline void colour(int rowOrX, int columnOrY, const std::string& name) {
    if (!kit::isTraced)
        return;
    std::array<char, 40> head{};
    std::snprintf(head.data(), head.size(), "colour %d %d ", kit::isXFirst ? columnOrY : rowOrX,
                  kit::isXFirst ? rowOrX : columnOrY);
    kit::Drawing::tints.set(head.data(), name, kit::Drawing::mostTints);
}

/// The same for a room of Demon Hunt.
inline void colour(int room, const std::string& name) {
    colour(0, room, name);
}

/// Another spelling of colour().
template <typename... Arguments>
void color(const Arguments&... arguments) {
    colour(arguments...);
}

} // namespace warren::debug
