#pragma once

#include "core/bank/bank_diagnostics.h"

#include <QWidget>

namespace duelo {

class BankDocumentFile;
class EditSession;
class Label;
class ProblemList;

/** The editor's second view: how well tricks score, the lines that could not be read, and what to look at again. */
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /** `session` and `file` must outlive the panel. */
    ReviewPanel(EditSession &session, const BankDocumentFile &file);

    /** Shows the findings, with the session's unread lines and unfinished questions. */
    void present(const BankDiagnostics &findings);

signals:
    /** The question at this index should be shown. */
    void questionWanted(int index);

private:
    struct Meter {
        Label *score;
        Label *caption;
    };

    QWidget *addMeter(const QString &character);
    void offerToMend(const Problem &problem);

    EditSession &m_session;
    const BankDocumentFile &m_file;
    QList<Meter> m_meters;
    QWidget *m_meterRow = nullptr;
    Label *m_unreadHeading;
    ProblemList *m_unread = nullptr;
    ProblemList *m_problems = nullptr;
    QWidget *m_allClear;
};

} // namespace duelo
