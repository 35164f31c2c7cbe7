#pragma once

#include "core/bank/question_bank.h"
#include "core/formats/questions/mapping/role_correction.h"

#include <QWidget>

#include <future>

class QLineEdit;

namespace duelo {

class Button;
class Label;
class QuestionList;
class SourceView;

/** Assisted import: the lines of a file beside its questions, with the controls that correct roles and enter keys. */
class SourcePanel : public QWidget {
    Q_OBJECT

public:
    /** Starts empty. */
    SourcePanel();

    /** Shows `bank`, which was read with `options` and has source lines. */
    void setBank(const QuestionBank &bank, const ReadOptions &options);

    /** Sets the options to which the next correction is added; they may be newer than the bank. */
    void setOptions(const ReadOptions &options);

    /** Selects the line with `number` and focuses the lines. */
    void revealLine(int number);

    /** Selects the line of the next problem after the current line or, if not `forward`, of the previous one. */
    void stepToProblem(bool forward);

    /** Withdraws the offer to extend the last correction. */
    void clearOffer();

signals:
    /** The file should be read again with `options`. */
    void corrected(const duelo::ReadOptions &options);

protected:
    /** Enter accepts the offer or, while there are errors, steps to the next problem. F8 steps; K focuses the keys. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *buildRoleBar();
    QWidget *buildNoticeBar();
    DraftQuestion getDraft(int index) const;
    void assignRole(LineRole role);
    void acceptOffer();
    void applyKeyRow();
    void selectQuestionOfLine();
    void updateNotice();

    QuestionBank m_bank;
    ReadOptions m_options;
    QList<std::pair<int, qsizetype>> m_entries; // The first line of each question, and its index; -1 if it is rejected.
    QList<Problem> m_problems;                  // Those that have a line.
    std::shared_future<QList<LineShape>> m_shapes;
    QString m_classifiedDigest;
    std::optional<RoleCorrection> m_offer;
    QString m_keyRowError;
    SourceView *m_source;
    QuestionList *m_questions;
    QLineEdit *m_keyRow;
    Label *m_notice;
    Button *m_applyToShape = nullptr;
    QList<Button *> m_stepButtons;
    bool m_isSynchronizing = false;
};

} // namespace duelo
