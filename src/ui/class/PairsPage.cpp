#include "ui/class/PairsPage.h"

#include "core/Text.h"
#include "ui/common/Theme.h"

namespace warren {

PairsPage::PairsPage(QWidget* parent) : QWidget(parent) {
    ui_.setupUi(this);
    sides_ = {{{ui_.firstName, ui_.firstCode}, {ui_.secondName, ui_.secondCode}}};
    ui_.pairAdvice->setForegroundRole(QPalette::PlaceholderText);
    ui_.pairs->header()->setSectionResizeMode(QHeaderView::Stretch);
    ui_.pairs->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    ui_.pairSplitter->setSizes({290, 710});
    connect(ui_.pairs, &QTreeWidget::currentItemChanged, this, &PairsPage::showPair);
    for (const int index : {0, 1}) {
        sides_[index].name->setFont(theme::font(1, true));
        connect(sides_[index].code, &CodeEditor::cursorPositionChanged, this, [this, index] {
            if (sides_[index].code->hasFocus())
                follow(sides_[index], sides_[1 - index]);
        });
    }
}

void PairsPage::showClass(const Markbook& book, const Anonymizer& anonymizer) {
    constexpr qsizetype mostListed = 1000;
    if (book_.layout != nullptr && book.similarity == book_.similarity && anonymizer == anonymizer_)
        return;
    book_ = book;
    anonymizer_ = anonymizer;
    const int chosen = ui_.pairs->currentIndex().row();
    {
        const QSignalBlocker quiet(ui_.pairs);
        ui_.pairs->clear();
    }
    const auto pairs = book.similarity ? book.similarity->pairs() : std::vector<Similarity::Pair>();
    for (const Similarity::Pair& pair : pairs) {
        if (ui_.pairs->topLevelItemCount() == mostListed)
            break;
        auto* item = new QTreeWidgetItem(
            ui_.pairs,
            {pair.isIdentical ? tr("same") : tr("%1%").arg(qRound(pair.similarity * 100)),
             anonymizer.nameOf(book.students[pair.a]), anonymizer.nameOf(book.students[pair.b])});
        if (pair.isFlagged()) {
            item->setFont(0, theme::font(1, true));
            item->setForeground(0, theme::pick(0xb3261e, 0xff9a8f));
        }
    }
    const QString counts =
        tr("Pairs flagged: %1. Somewhat alike: %2.")
            .arg(grouped(std::ranges::count_if(pairs, &Similarity::Pair::isFlagged)),
                 grouped(std::ranges::count_if(pairs, std::not_fn(&Similarity::Pair::isFlagged))));
    ui_.pairCount->setText(!book.similarity ? tr("Comparing…")
                           : pairs.empty()  ? tr("No two programs are much alike.")
                           : std::ssize(pairs) > mostListed
                               ? tr("%1 The first %2 are listed.").arg(counts, grouped(mostListed))
                               : counts);
    ui_.pairs->setCurrentItem(ui_.pairs->topLevelItem(
        chosen > 0 && chosen < ui_.pairs->topLevelItemCount() ? chosen : 0));
    if (pairs.empty())
        showPair();
}

void PairsPage::showPairOf(int student) {
    for (int row = 0; row < ui_.pairs->topLevelItemCount(); ++row) {
        if (const Similarity::Pair& pair = book_.similarity->pairs()[row];
            pair.isFlagged() && (pair.a == student || pair.b == student)) {
            ui_.pairs->setCurrentItem(ui_.pairs->topLevelItem(row));
            return;
        }
    }
}

std::optional<std::pair<int, int>> PairsPage::current() const {
    const int row = ui_.pairs->indexOfTopLevelItem(ui_.pairs->currentItem());
    if (row < 0)
        return std::nullopt;
    return std::pair(book_.similarity->pairs()[row].a, book_.similarity->pairs()[row].b);
}

void PairsPage::showPair() {
    for (Side& side : sides_) {
        side.passages.clear();
        side.name->clear();
        side.code->clear();
    }
    if (const auto pair = current()) {
        showSide(sides_[0], pair->first, pair->second);
        showSide(sides_[1], pair->second, pair->first);
    }
}

void PairsPage::showSide(Side& side, int student, int other) {
    const Student& who = book_.students[student];
    const Similarity::Code& code = book_.similarity->codeOf(student);
    QString text;
    side.starts.clear();
    for (const SourceFile& original : code.files) {
        const SourceFile file = anonymizer_.withoutComments(who, original);
        if (!text.isEmpty())
            text += "\n\n======== " + file.path + " ========\n";
        side.starts.append(static_cast<int>(text.size()));
        text += anonymizer_.redacted(who, file.text);
    }
    side.name->setText(
        tr("%1: %2").arg(anonymizer_.nameOf(who), anonymizer_.redacted(who, code.files[0].path)));
    side.code->setLanguage(code.language);
    side.code->setCurrentCharFormat({});
    side.code->setPlainText(text);
    side.passages = book_.similarity->passages(student, other);
    QTextCharFormat lit;
    lit.setBackground(QColor(255, 184, 28, 80));
    QTextCursor cursor(side.code->document());
    for (const Similarity::Passage& passage : side.passages) {
        cursor.setPosition(side.starts[passage.file] + passage.start);
        cursor.setPosition(side.starts[passage.file] + passage.end, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(lit);
    }
}

void PairsPage::follow(const Side& from, const Side& to) {
    const int position = from.code->textCursor().position();
    for (const Similarity::Passage& passage : from.passages) {
        if (const int at = position - from.starts[passage.file];
            at >= passage.start && at <= passage.end) {
            QTextCursor like(to.code->document());
            like.setPosition(to.starts.value(passage.otherFile) + passage.otherStart);
            like.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            to.code->setTextCursor(like);
            to.code->centerCursor();
            return;
        }
    }
}

} // namespace warren
