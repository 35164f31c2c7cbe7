#pragma once

#include "core/model/question/question.h"

#include <QCoreApplication>

namespace duelo {

/** A question that was imported with an answer key different from the teacher's. */
class KeyConflict {
    Q_DECLARE_TR_FUNCTIONS(KeyConflict)

public:
    /** `imported` is the question as `source` has it, and `reference` is the teacher's. */
    KeyConflict(QString source, Question imported, Question reference)
        : m_source(std::move(source)), m_imported(std::move(imported)), m_reference(std::move(reference))
    {
    }

    /** A message that gives both keys, and says which one graded the answers. */
    QString getMessage() const;

private:
    QString m_source;
    Question m_imported;
    Question m_reference;
};

} // namespace duelo
