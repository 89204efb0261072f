#pragma once

#include "core/JsonFormat.h"

#include <QJsonArray>

namespace warren {

/// What the teacher marks by judgement, beside the automatic part.
struct Rubric {
    static constexpr qsizetype mostItems = 200;
    static constexpr int longestText = 500;

    struct Item {
        QString id; ///< Stays the same when the item's text or value changes.
        QString text;
        double points = 0; ///< Is negative for a deduction.

        bool operator==(const Item&) const = default;
    };

    QList<Item> items = {};
    /// The part of full marks that is earned by items that add points, and not automatically. Those
    /// items add no more than this, unless it is 0.
    double points = 0;

    bool operator==(const Rubric&) const = default;
    bool isEmpty() const { return items.isEmpty(); }
    bool has(const QString& id) const { return std::ranges::count(items, id, &Item::id) > 0; }
    void add(const QString& text, double value);
    /// Throws InputError unless the rubric suits an assignment with these full marks.
    void check(double fullMarks) const;

    /// Reads the items from lines such as "-2 No comments". Throws InputError.
    static QList<Item> itemsIn(const QString& text);
    /// Reads and writes the fields of an assignment's file. Reading throws InputError.
    static Rubric fromJson(const JsonFields& fields);
    void addTo(QJsonObject& json) const;
};

/// Formats a change of points with its sign, as in "+2" or "−0.5".
QString signedPointsText(double points);

} // namespace warren
