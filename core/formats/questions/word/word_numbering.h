#pragma once

#include <QHash>
#include <QString>

#include <array>

namespace duelo {

/** Computes the labels, such as "3." and "b)", of the paragraphs in Word's automatic lists. */
class WordNumbering {
public:
    static constexpr int LevelCount = 9; ///< The number of list levels in Word.

    /** Reads numbering.xml. */
    explicit WordNumbering(const QByteArray &xml);

    /** Increments the counter of `listId` at `level`. Returns the label with a trailing space, or an empty string. */
    QString generateNextLabel(const QString &listId, int level);

private:
    struct Level {
        QString format;
        QString pattern;
        int start = 0;
    };

    /** Lists with the same definition share their level formats and counters. */
    struct List {
        QString definitionId;
        QHash<int, Level> levelOverrides;
        QHash<int, int> startOverrides;
    };

    Level getLevel(const List &list, int level) const;

    QHash<QString, QHash<int, Level>> m_definitions;
    QHash<QString, List> m_lists;
    QHash<QString, std::array<std::optional<int>, LevelCount>> m_counts;
};

} // namespace duelo
