#include "core/CodePage.h"

namespace warren {
namespace {

constexpr int asciiCount = 128;

} // namespace

constinit const CodePage CodePage::windows1252(u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ"
                                               u"\xA0¡¢£¤¥¦§¨©ª«¬\xAD®¯°±²³´µ¶·¸¹º»¼½¾¿"
                                               u"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                               u"àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ");
constinit const CodePage CodePage::dos437(u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                          u"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                          u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xA0");

QString CodePage::decode(const QByteArray& bytes) const {
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar& letter : text)
        if (letter.unicode() >= asciiCount)
            letter = upperHalf_[letter.unicode() - asciiCount];
    return text;
}

std::optional<QByteArray> CodePage::encode(const QString& text) const {
    QByteArray bytes;
    for (const QChar letter : text) {
        const bool isAscii = letter.unicode() < asciiCount;
        const qsizetype index = isAscii ? letter.unicode() : upperHalf_.indexOf(letter);
        if (index < 0)
            return std::nullopt;
        bytes += static_cast<char>(isAscii ? index : asciiCount + index);
    }
    return bytes;
}

} // namespace warren
