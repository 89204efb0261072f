#include "grading/handout/RunEvent.h"

#include "core/Text.h"
#include "grading/handout/PuzzleRules.h"

namespace warren {

QString RunEvent::transcript() const {
    switch (kind) {
    case Kind::Shown:
        if (const auto* position = std::get_if<puzzle::Position>(&picture))
            return "  " + puzzle::wordsFor(*position) + '\n';
        return {};
    case Kind::Ran:
        return {};
    case Kind::Called:
        return "> " + text + '\n';
    case Kind::Printed:
        return text;
    case Kind::Dialogue:
        return Text::tr("[Dialogue] %1").arg(text) + '\n';
    case Kind::Waiting: {
        QString offer;
        for (qsizetype index = 0; index < choices.size(); ++index)
            offer += QString("  %1: %2\n").arg(index + 1).arg(choices[index]);
        return offer;
    }
    case Kind::Complaint:
        return SourceNote(text, place).text() + '\n';
    case Kind::Ended:
        return Text::tr("[The program has ended.]") + '\n';
    case Kind::Typed:
    case Kind::Solved:
        break;
    }
    return text + '\n';
}

} // namespace warren
