#pragma once

#include <QFile>

#include <vector>

namespace warren::platform {

/// A null-terminated array of C strings, for starting a program.
class CStrings {
public:
    explicit CStrings(const QStringList& strings) {
        for (const QString& string : strings)
            bytes_.append(QFile::encodeName(string));
        for (QByteArray& string : bytes_)
            pointers_.push_back(string.data());
        pointers_.push_back(nullptr);
    }
    ~CStrings() = default;
    Q_DISABLE_COPY_MOVE(CStrings)

    char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList bytes_;
    std::vector<char*> pointers_;
};

} // namespace warren::platform
