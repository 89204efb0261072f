#include "classroom/gradebooks/GroupExport.h"

#include "classroom/gradebooks/Gradebook.h"
#include "core/InputError.h"

namespace warren {

std::optional<GroupNames> openGroupExport(const QString& path) {
    const QByteArray bytes = readFile(path, Gradebook::sizeLimit);
    std::optional<GroupNames> groups;
    const auto read = [&](const CsvFile& sheet) {
        const int header = sheet.firstRowWith("canvas_user_id");
        const int group = header < 0 ? -1 : sheet.find(header, "group_name");
        if (group < 0)
            return false;
        const int user = sheet.find(header, "canvas_user_id");
        groups.emplace();
        for (int row = header + 1; row < sheet.rowCount(); ++row)
            if (const QString id = wholeNumberText(sheet.cell(row, user)); !id.isEmpty())
                groups->insert(id, sheet.cell(row, group));
        return true;
    };
    try {
        readAnySheet(bytes, read);
    } catch (const InputError& error) {
        throw error.in(path);
    }
    return groups;
}

} // namespace warren
