#pragma once

#include <QCoreApplication>

namespace duelo {

class GradebookBuilder;

/** Reads the live classes and the teacher's decisions of a report's source, without modifying it. */
class MarkSourceReader {
    Q_DECLARE_TR_FUNCTIONS(MarkSourceReader)

public:
    /** Does nothing unless `path` is a data directory or a .sqlite file. @throws Failure if it is unreadable. */
    static void readInto(GradebookBuilder &builder, const QString &path);
};

} // namespace duelo
