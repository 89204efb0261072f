#include "classroom/Download.h"

#include "core/InputError.h"

namespace warren {
namespace {

bool anyLayoutNeeds(const QString& name) {
    return std::any_of(layouts().begin(), layouts().end(), [&](const Layout& layout) {
        return layout.needsText != nullptr && layout.needsText(name);
    });
}

} // namespace

Download::Download(const QString& path, const Layout* layout, const Cancel& cancel)
    : unpacker_(path, cancel, anyLayoutNeeds),
      roster_(Roster::of(unpacker_.takeFound(), unpacker_, layout)) {
    if (submissions().empty())
        throw InputError(Text::tr("%1 holds no submissions.").arg(path));
}

Pick Download::pick(const Submission& submission, const GameType& game,
                    const QString& preferred) const {
    return findPlayer(submission.read(unpacker_), {&game, preferred});
}

const GameType* Download::likeliestGame() const {
    constexpr std::size_t enough = 20;
    std::vector<const GameType*> votes;
    for (std::size_t index = 0; index < std::min(enough, submissions().size()); ++index) {
        try {
            if (const Pick pick = findPlayer(submissions()[index].read(unpacker_), {}); pick.source)
                votes.push_back(pick.source->game);
        } catch (const InputError&) {
            // Its own row will say why.
            continue;
        }
    }
    const auto most =
        std::max_element(votes.begin(), votes.end(), [&](const GameType* a, const GameType* b) {
            return std::count(votes.begin(), votes.end(), a) <
                   std::count(votes.begin(), votes.end(), b);
        });
    return most == votes.end() ? nullptr : *most;
}

} // namespace warren
