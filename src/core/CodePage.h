#pragma once

#include <QString>

#include <optional>

namespace warren {

/// An encoding from before Unicode, with a byte for each character. Qt has these only where it is
/// built with ICU, which on Windows it is not.
class CodePage {
public:
    static const CodePage windows1252;
    static const CodePage dos437;

    QString decode(const QByteArray& bytes) const;
    /// Nothing if it lacks one of the characters.
    std::optional<QByteArray> encode(const QString& text) const;

private:
    constexpr explicit CodePage(QStringView upperHalf) : upperHalf_(upperHalf) {}

    QStringView upperHalf_;
};

} // namespace warren
