#include "programs/ProgramSeat.h"

#include "core/Text.h"
#include "games/Catalog.h"
#include "games/rabbit/Looks.h"
#include "programs/languages/ProgramError.h"

#include <charconv>

namespace warren {
namespace {

constexpr int protocolVersion = 1;

void appendNumber(std::string& line, std::int64_t number) {
    std::array<char, 24> digits{' '};
    line.append(digits.data(),
                std::to_chars(digits.data() + 1, digits.data() + digits.size(), number).ptr);
}

void appendLine(std::string& line, std::string_view word, std::initializer_list<std::int64_t> first,
                const std::vector<int>& rest) {
    line += word;
    for (const std::int64_t number : first)
        appendNumber(line, number);
    for (const int number : rest)
        appendNumber(line, number);
    line += '\n';
}

/// Removes the first word of `text` and returns it.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

Link::Broken nonsense(std::string_view reply) {
    return {{Fault::Kind::Crash, Text::tr("It broke the protocol by replying \"%1\".")
                                     .arg(excerpt(QString::fromStdString(std::string(reply))))}};
}

void notePrinted(Record* record, const QString& printed) {
    if (record != nullptr && !printed.isEmpty())
        record->printed[record->length()] += printed;
}

} // namespace

ProgramSeat::ProgramSeat(const Contestant& contestant, std::atomic<bool>& hasStarted,
                         const Cancel& cancel)
    : contestant_(contestant), hasStarted_(hasStarted), cancel_(cancel) {
    for (const QString& action : contestant.game().info().actions)
        actions_.push_back(action.toStdString());
}

Fault ProgramSeat::located(Fault fault) const {
    fault.file = contestant_.program()->originals.value(fault.file, excerpt(fault.file));
    if (fault.line <= 0)
        fault.file.clear();
    return fault;
}

void ProgramSeat::greet(Link& link, Size size) {
    link.allow(startAllowance);
    const std::string hello = "warren " + std::to_string(protocolVersion) + ' ' +
                              contestant_.game().info().family.toStdString();
    appendLine(link.requests(), hello, {size.rows, size.columns}, {});
    const std::string_view reply = link.nextLine();
    std::string_view rest = reply;
    if (takeWord(rest) != "ready")
        throw nonsense(reply);
    capacity_ = 1;
    std::from_chars(rest.data(), rest.data() + rest.size(), capacity_);
    printedAtStart_ = link.takePrinted();
    if (capacity_ <= 1 || !mayGroup_)
        link.expectLockstep();
}

Link& ProgramSeat::linkFor(const Match& match) {
    const Size size = match.briefing().size;
    if (link_ && size == size_)
        return *link_;
    link_.reset();
    link_ = std::make_unique<Link>(contestant_.program()->launch, cancel_);
    size_ = size;
    isUsed_ = false;
    try {
        greet(*link_, size);
    } catch (const Link::Broken& broken) {
        if (hasStarted_)
            throw;
        const Fault fault = located(broken.fault);
        const QString printed = printable(link_->takePrinted().left(4000));
        throw ProgramError(
            ProgramError::Stage::Start,
            (Text::tr("The program could not start. %1").arg(fault.text()) + '\n' + printed)
                .trimmed(),
            fault.file, fault.line);
    }
    hasStarted_ = true;
    return *link_;
}

void ProgramSeat::takeReply(Game& game, std::string_view reply) const {
    std::string_view rest = reply;
    const std::string_view word = takeWord(rest);
    if (word == "fail" || word == "quit") {
        if (word == "fail")
            game.played.fault = located(Link::faultIn(rest, Fault::Kind::Error));
        game.isOver = true;
        return;
    }
    const auto found = std::find(actions_.begin(), actions_.end(), word);
    if (found == actions_.end())
        throw nonsense(reply);
    const auto action = static_cast<Action>(found - actions_.begin());
    const auto made = [&](Move move) {
        ++game.moves;
        if (game.record != nullptr)
            game.record->moves.push_back(move);
    };
    game.match->apply(action);
    made({action, game.record != nullptr ? rabbit::Looks::fromDigits(rest).packed() : 0});
    game.played.trace = game.played.trace * 1099511628211U + static_cast<std::uint64_t>(action) + 1;
    while (!game.match->isOver() && game.match->rulesMoveNext())
        made(game.match->moveByRules());
    game.isOver = game.match->isOver() || game.moves >= game.match->moveLimit();
}

void ProgramSeat::playTogether(std::vector<Game>& games) {
    Link& link = linkFor(*games[0].match);
    link.allow(gameAllowance);
    notePrinted(games[0].record, std::exchange(printedAtStart_, {}));
    std::vector<int> going;
    for (const Game& game : games) {
        const Briefing briefing = game.match->briefing();
        going.push_back(static_cast<int>(going.size()));
        appendLine(link.requests(), "start",
                   {going.back(), static_cast<std::int64_t>(briefing.generator)}, briefing.facts);
    }
    std::vector<int> numbers;
    while (!going.empty()) {
        for (const int slot : going) {
            numbers.clear();
            games[slot].match->observe(numbers);
            appendLine(link.requests(), "turn", {slot}, numbers);
        }
        for (const int slot : going) {
            Game& game = games[slot];
            const std::string_view reply = link.nextLine();
            if (game.record != nullptr)
                notePrinted(game.record, link.takePrinted());
            takeReply(game, reply);
            if (game.isOver) {
                game.played.outcome = game.match->outcome();
                appendLine(link.requests(), "end", {slot}, {});
            }
        }
        std::erase_if(going, [&](int slot) { return games[slot].isOver; });
    }
    isUsed_ = true;
}

Played ProgramSeat::playAlone(const Match& start, Record* record) {
    std::vector<Game> games;
    games.push_back({start.clone(), record});
    Game& game = games[0];
    try {
        playTogether(games);
    } catch (const Link::Broken& broken) {
        notePrinted(record, link_->takePrinted());
        link_.reset();
        // Breaking before its first move may be the last game's doing, so try it afresh.
        if (isUsed_ && game.moves == 0)
            return playAlone(start, record);
        game.played.fault = located(broken.fault);
        game.played.outcome = game.match->outcome();
    }
    return game.played;
}

void ProgramSeat::play(int count, const Dealer& deal, const Sink& sink) {
    for (int next = 0; next < count;) {
        std::vector<Game> games;
        games.push_back({deal(next)});
        try {
            if (mayGroup_)
                linkFor(*games[0].match);
            while (mayGroup_ && std::ssize(games) < std::min(capacity_, count - next))
                games.push_back({deal(next + static_cast<int>(games.size()))});
            if (games.size() > 1)
                playTogether(games);
        } catch (const Link::Broken&) {
            // A group shares one game's limits. To learn whose fault this was, play them singly.
            link_.reset();
            mayGroup_ = false;
            continue;
        }
        if (games.size() == 1)
            games[0].played = playAlone(*games[0].match, nullptr);
        for (Game& game : games) {
            ++next;
            if (!sink(std::move(game.played)))
                return;
        }
    }
}

void ProgramSeat::record(Record& record) {
    record.fault = playAlone(*catalog::start(record.board), &record).fault;
}

} // namespace warren
