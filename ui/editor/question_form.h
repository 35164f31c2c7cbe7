#pragma once

#include "core/bank/draft_question.h"
#include "ui/widgets/surface.h"

#include <QSet>

namespace duelo {

class AlternativeRow;
class Button;
class FilingFields;
class Label;
class Picker;
class QuestionBox;
class ScrollPane;

/** The fields of one question. DraftQuestion judges what is typed; this shows each verdict under its field. */
class QuestionForm : public Surface {
    Q_OBJECT

public:
    /** Gives the picture that a typed or pasted mark names, if there is one. */
    using PictureLookup = std::function<std::optional<Picture>(const QString &name)>;

    /** Starts empty. */
    explicit QuestionForm(PictureLookup lookup);

    /** Fills the fields. A question with no statement yet is not blamed for the fields that nobody has touched. */
    void present(const DraftQuestion &draft);

    /** The fields of its topic, level and language. */
    FilingFields &filing() const { return *m_filing; }

    /** Puts the picture in this file into the field last used, or says why it cannot. */
    void insertPictureFile(const QString &path);

    /** Shows every problem, and moves the focus to the first field that has one, or else to the statement. */
    void focusProblem();

    /** Moves the focus to the statement. */
    void focusStatement();

signals:
    /** The user changed the question. Typing names its field with a number from 0; any other change gives -1. */
    void edited(const duelo::DraftQuestion &draft, int field);

    /** The user wants to choose a picture's file: answer with insertPictureFile(). */
    void pictureRequested();

private:
    /** An alternative's field is its place. */
    enum FieldId { ShapeField = -1, StatementField = Question::MaxAlternatives, TopicField, ExplanationField };

    QLayout *buildInsertBar();
    void buildFields();
    void connectFields();
    void addRow(int place);
    void watch(QuestionBox *box, int field);
    void restyle();
    void followCursor();
    void scrollToCursor();

    void setText(int field, const QString &text);
    void changeKind(const QuestionKind &kind);
    void pressKey(int place);
    void addAlternative();
    void removeAlternative(int place);
    void insertPicture(const std::function<QByteArray()> &bytes, const QString &description);
    std::optional<QString> fenceCode(const QString &text) const;
    void convertCodeToListings();
    void showChange();

    void fill();
    void showProblems();
    static int fieldOf(const DraftProblem &problem);
    QWidget *controlOf(int field) const;

    PictureLookup m_lookup;
    DraftQuestion m_draft;
    QList<Alternative> m_putAside; // What comes back when the question stops being true-or-false.
    QSet<int> m_untouched;
    ScrollPane *m_fields;
    QuestionBox *m_statement;
    Label *m_statementProblem;
    Button *m_makeListing;
    Picker *m_kind;
    Label *m_keyCaption;
    QList<AlternativeRow *> m_rows;
    Label *m_shapeProblem;
    Button *m_addRow;
    Button *m_keepOrder;
    QuestionBox *m_explanation;
    Label *m_explanationProblem;
    FilingFields *m_filing;
    Label *m_tabHint;
    QuestionBox *m_lastUsed;
};

} // namespace duelo
