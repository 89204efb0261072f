#include "ui/class/PairsPage.h"

#include "core/Text.h"
#include "ui/common/ListHeight.h"
#include "ui/common/Theme.h"

namespace warren {
namespace {

constexpr qsizetype mostPairsListed = 1000;

} // namespace

PairsPage::PairsPage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    sides_ = {{{ui_.firstName, ui_.firstCode}, {ui_.secondName, ui_.secondCode}}};
    ui_.pairAdvice->setForegroundRole(QPalette::PlaceholderText);
    ui_.pairs->header()->setSectionResizeMode(QHeaderView::Stretch);
    ui_.pairs->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    ui_.pairSplitter->setSizes({290, 710});
    connect(ui_.pairs, &QTreeWidget::currentItemChanged, this, &PairsPage::showPair);
    connect(ui_.clues, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            for (const int side : {0, 1})
                sides_[side].reveal(evidence_.clues[row].match[side]);
    });
    for (const int side : {0, 1}) {
        sides_[side].name->setFont(theme::font(1, true));
        connect(sides_[side].code, &CodeEditor::cursorPositionChanged, this, [this, side] {
            if (sides_[side].code->hasFocus())
                follow(side);
        });
    }
}

void PairsPage::showClass(const Markbook& book, const Anonymizer& anonymizer) {
    if (book_.layout != nullptr && book.similarity == book_.similarity && anonymizer == anonymizer_)
        return;
    const auto chosen = current();
    book_ = book;
    anonymizer_ = anonymizer;
    {
        const QSignalBlocker quiet(ui_.pairs);
        listed_.clear();
        ui_.pairs->clear();
    }
    const qsizetype others = book.similarity ? listPairs(*book.similarity) : 0;
    ui_.pairs->expandAll();
    if (listed_.empty()) {
        ui_.pairCount->setText(book.similarity ? tr("No two programs are much alike.")
                                               : tr("Comparing…"));
        return showPair();
    }
    QStringList sentences{
        tr("Groups flagged: %1. Pairs somewhat alike: %2.")
            .arg(grouped(std::ssize(book.similarity->groups())), grouped(others))};
    if (others > mostPairsListed)
        sentences << tr("The first %1 are listed.").arg(grouped(mostPairsListed));
    ui_.pairCount->setText((sentences << book.similarity->advice()).join(' ').trimmed());
    const auto same = std::ranges::find_if(
        listed_, [&](const auto& row) { return chosen == std::pair(row.second.a, row.second.b); });
    ui_.pairs->setCurrentItem((same != listed_.end() ? *same : listed_.front()).first);
}

qsizetype PairsPage::listPairs(const Similarity& similarity) {
    const auto addHeading = [this](const QString& text) {
        auto* heading = new QTreeWidgetItem(ui_.pairs, {text});
        heading->setFirstColumnSpanned(true);
        heading->setFont(0, theme::font(1, true));
        return heading;
    };
    for (const Similarity::Group& group : similarity.groups()) {
        QTreeWidgetItem* heading = addHeading(
            group.students.size() == 2 ? tr("A pair")
                                       : tr("A group of %1").arg(grouped(group.students.size())));
        for (const Similarity::Pair& link : group.links)
            addPair(link, heading);
    }
    qsizetype others = 0;
    QTreeWidgetItem* heading = nullptr;
    for (const Similarity::Pair& pair : similarity.pairs()) {
        if (similarity.isWithinGroup(pair) || ++others > mostPairsListed)
            continue;
        heading = heading != nullptr ? heading : addHeading(tr("Somewhat alike, and not flagged"));
        addPair(pair, heading);
    }
    return others;
}

void PairsPage::addPair(const Similarity::Pair& pair, QTreeWidgetItem* parent) {
    auto* item =
        new QTreeWidgetItem(parent, {pair.isIdentical ? tr("same") : tr("%1%").arg(pair.percent()),
                                     anonymizer_.nameOf(book_.students.at(pair.a)),
                                     anonymizer_.nameOf(book_.students.at(pair.b))});
    if (pair.isFlagged()) {
        item->setFont(0, theme::font(1, true));
        item->setForeground(0, theme::pick(0xb3261e, 0xff9a8f));
    }
    listed_.emplace_back(item, pair);
}

void PairsPage::showPairOf(int student) {
    for (const auto& [item, pair] : listed_)
        if (pair.isFlagged() && (pair.a == student || pair.b == student))
            return ui_.pairs->setCurrentItem(item);
}

const Similarity::Pair* PairsPage::currentPair() const {
    const QTreeWidgetItem* chosen = ui_.pairs->currentItem();
    for (const auto& [item, pair] : listed_)
        if (chosen != nullptr && (item == chosen || item->parent() == chosen))
            return &pair;
    return nullptr;
}

std::optional<std::pair<int, int>> PairsPage::current() const {
    const Similarity::Pair* pair = currentPair();
    return pair != nullptr ? std::optional(std::pair(pair->a, pair->b)) : std::nullopt;
}

void PairsPage::showPair() {
    ui_.clues->clear();
    evidence_ = {};
    for (const Side& side : sides_) {
        side.name->clear();
        side.code->clear();
    }
    if (const Similarity::Pair* pair = currentPair()) {
        Evidence evidence = Evidence::of(*book_.similarity, *pair);
        showSide(0, pair->a);
        showSide(1, pair->b);
        evidence_ = std::move(evidence);
    }
    QTextCharFormat lit;
    lit.setBackground(QColor(255, 184, 28, 80));
    for (const int side : {0, 1})
        for (const Evidence::Match& match : evidence_.passages[side])
            sides_[side].cursorOver(match[side]).mergeCharFormat(lit);
    // A quoted comment or name could give a student away.
    for (const Evidence::Clue& clue : evidence_.clues)
        ui_.clues->addItem(anonymizer_.isHiding() ? clue.label() : clue.text());
    ui_.clues->setFixedHeight(heightForRows(*ui_.clues, ui_.clues->count()));
    ui_.clues->setVisible(ui_.clues->count() > 0);
}

void PairsPage::showSide(int side, int student) {
    const Student& who = book_.students.at(student);
    const QList<SourceFile>& files = book_.similarity->students()[student].files;
    Side& shown = sides_[side];
    QString text;
    shown.starts.clear();
    for (const SourceFile& original : files) {
        const SourceFile file = anonymizer_.withoutComments(who, original);
        if (!text.isEmpty())
            text += "\n\n======== " + file.path + " ========\n";
        shown.starts.append(static_cast<int>(text.size()));
        text += anonymizer_.redacted(who, file.text);
    }
    shown.name->setText(
        tr("%1: %2").arg(anonymizer_.nameOf(who), anonymizer_.redacted(who, files[0].path)));
    shown.code->setLanguage(languageOfFile(files[0].name));
    shown.code->setCurrentCharFormat({});
    shown.code->setPlainText(text);
}

QTextCursor PairsPage::Side::cursorOver(const CodeRange& range) const {
    QTextCursor cursor(code->document());
    cursor.setPosition(starts[range.file] + range.start);
    cursor.setPosition(starts[range.file] + range.end, QTextCursor::KeepAnchor);
    return cursor;
}

void PairsPage::Side::reveal(const CodeRange& range) const {
    code->setTextCursor(cursorOver(range));
    code->centerCursor();
}

void PairsPage::follow(int side) const {
    const int position = sides_[side].code->textCursor().position();
    for (const Evidence::Match& match : evidence_.passages[side])
        if (const int at = position - sides_[side].starts[match[side].file];
            at >= match[side].start && at <= match[side].end)
            return sides_[1 - side].reveal(match[1 - side]);
}

} // namespace warren
